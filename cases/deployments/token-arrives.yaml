schema: 1
name: a repository token arrives at create, when it is first set, and when it is rotated
# Any write counts: a tool may update a deployment or replace it.
assumes: a repository and its token are not checked until the deployment runs
tags: [secrets, requests]
resources:
  worker:
    kind: agent
    body:
      name: cf-{run}-worker
      model: claude-sonnet-4-6
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
  report:
    kind: deployment
    body:
      name: cf-{run}-report
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - {type: user.message, content: [{type: text, text: Begin.}]}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: Europe/Oslo}
  audit:
    kind: deployment
    body:
      name: cf-{run}-audit
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - {type: user.message, content: [{type: text, text: Begin.}]}
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: Europe/Oslo}
      resources:
        - type: github_repository
          url: &url https://github.com/example/handbook
          authorization_token: unreal_Token1
steps:
  - expect:
      requests:
        - action: create
          outcome: accepted
          body: {"resources[0].authorization_token": unreal_Token1}
          count: 1
  - description: the other deployment gets its first repository
    change:
      report:
        body:
          resources:
            - {type: github_repository, url: *url, authorization_token: unreal_Token2}
    expect:
      requests:
        - action: write
          outcome: accepted
          body: {"resources[0].authorization_token": unreal_Token2}
          count: 1
  - description: the token alone changes
    change:
      report:
        body:
          resources:
            - {type: github_repository, url: *url, authorization_token: unreal_Token3}
    expect:
      requests:
        - action: write
          outcome: accepted
          body: {"resources[0].authorization_token": unreal_Token3}
          count: 1
  - description: a list is replaced whole, so a token that stays must be in it
    change:
      report:
        body:
          resources:
            - {type: github_repository, url: *url, authorization_token: unreal_Token3, mount_path: /workspace/a}
    expect:
      requests:
        - action: write
          outcome: accepted
          body: {"resources[0].authorization_token": unreal_Token3}
          count: 1
