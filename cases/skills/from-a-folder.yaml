schema: 1
name: a skill as people write them is uploaded whole, under a long label
# The folder has a picture of more than 64 KiB, two files with equal content, a deep path and a
# second SKILL.md. The runner compares every file with the upload, byte for byte.
resources:
  report:
    kind: skill
    body:
      display_name: &label cf-{run}-Quarterly  Report (R&D), "Größe" <v2> - Final Copy
    files_from: report.files
    files:
      SKILL.md: |
        ---
        # The upload keeps this comment, and the order of these keys.
        license: See LICENSE
        description: >-
          Writes the quarterly report: totals by region,
          and a "cover" page.
        name: cf-{run}-report
        ---
        # Steps

        ---
        Run `scripts/summarise.sh`, and put assets/Cover.png first.
steps:
  - expect:
      plan: {report: create}
      remote:
        report: {display_name: *label}
  - description: the file that changes is the deepest one
    change:
      report: {files: {reference/Regions/EMEA/2026/Q1/totals.v2.csv: "region,total\nNorth,1.05\n"}}
    expect:
      plan: {report: update}
