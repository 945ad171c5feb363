"""The BUILD generator. The staleness tests run the same code on one package.

suite.py       reads conformance.yaml, which says what a folder's cases run with
folders.py     finds the folders that Bazel sees
workspace.py   finds the packages of cases, and what has to change on disk
cases.py       reads one case, and asks adapters about it
package.py     turns a package's cases into its generated section
shipped.py     chooses among the shipped cases, and writes their index
lists.py       finds known failures that name no case
starlark.py    writes values as buildifier lays them out
build_file.py  keeps the section inside a BUILD file that people also edit
"""
