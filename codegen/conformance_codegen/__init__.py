"""The BUILD generator. The staleness tests run the same code on one package.

suite.py       conformance.yaml: which adapters a folder's cases run with
workspace.py   which folders are packages of cases, and what has to change on disk
package.py     a package's cases -> its generated section
build_file.py  that section inside a BUILD file that people also edit
"""
