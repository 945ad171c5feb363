"""The patterns by which `check_output` knows each kind of report, of any release, as ours."""

JUNIT_MARK = r'<property name="(verdict|gate)"'
MARKDOWN_MARK = r"\A## \S+ Conformance: "
HTML_MARK = r"(?s)\A<!doctype html>.*<title>Conformance: "
BADGE_MARK = r'\A<svg class="conformance-badge"'
