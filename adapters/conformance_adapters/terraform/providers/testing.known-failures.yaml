schema: 1
failures:
  - case: cases/references/retarget-and-prune
    step: 2
    check: apply
    match: Cannot modify archived deployment
    fault: >-
      Terraform destroys a removed agent before it updates the deployment that used it, and
      archiving an agent archives its deployments. `create_before_destroy` on the agent avoids it.
    tool_version: OpenTofu 1.11.5 and Terraform 1.11.4
