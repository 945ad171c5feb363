schema: 1
name: a repository token that is never read back is not drift
assumes: a repository and its token are not checked until the deployment runs
tags: [normalisation]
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
      resources:
        - type: github_repository
          url: https://github.com/example/handbook
          authorization_token: not-a-real-token
          checkout: {type: branch, name: main}
          mount_path: /workspace/handbook
steps:
  - expect:
      remote:
        report:
          resources: [{checkout: {name: main}, mount_path: /workspace/handbook}]
          resources[0].authorization_token: {$unset: true}
  - description: a new token is a change, though the server shows none
    change:
      report:
        body:
          resources:
            - type: github_repository
              url: https://github.com/example/handbook
              authorization_token: another-unreal-token
              checkout: {type: branch, name: main}
              mount_path: /workspace/handbook
    expect:
      plan:
        report: {update: [resources]}
