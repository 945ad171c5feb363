"""The programs behind the rules in codegen/."""
