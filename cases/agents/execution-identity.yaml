schema: 1
name: an execution identity is changed, repaired and cleared
assumes: the organization may give an agent any well-formed AWS role
tags: [clear, drift]
resources:
  builder:
    kind: agent
    body:
      name: cf-{run}-builder
      model: claude-sonnet-4-6
      execution_identity: {type: aws_role, role_arn: "arn:aws:iam::123456789012:role/reader"}
steps:
  - expect:
      remote:
        builder: {execution_identity.role_arn: {$match: /reader$}}
  - change:
      builder: {body: {execution_identity: {role_arn: "arn:aws:iam::123456789012:role/writer"}}}
    expect:
      plan:
        builder: {update: [execution_identity]}
      remote:
        builder: {execution_identity.role_arn: {$match: /writer$}}
  - remote:
      builder: {patch: {execution_identity: {type: service_account}}}
    flags: [force]
    expect:
      remote:
        builder: {execution_identity.role_arn: {$match: /writer$}}
  - change: {builder: {body: {execution_identity: null}}}
    expect:
      plan:
        builder: {update: [execution_identity]}
      remote:
        builder: {execution_identity: {$eq: {type: service_account}}}
