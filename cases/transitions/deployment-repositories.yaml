# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "deployment repositories: every transition takes effect"
assumes: "a repository needs no token, and is not checked until the deployment runs"
tags: [transitions]
incidental: resources
resources:
  worker:
    kind: agent
    body: {name: 'cf-{run}-worker', model: claude-sonnet-4-6}
  sandbox: {kind: environment, body: {name: 'cf-{run}-sandbox'}}
  repositories:
    kind: deployment
    body:
      name: cf-{run}-repositories
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources: &id002
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
        - type: github_repository
          url: "https://github.com/Example/api_v2"
  repositories-later:
    kind: deployment
    body:
      name: cf-{run}-repositories-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
  url:
    kind: deployment
    body:
      name: cf-{run}-url
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
  branch:
    kind: deployment
    body:
      name: cf-{run}-branch
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources: &id003
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
          checkout: {type: branch, name: "Release/2026.1+fix_#7"}
  branch-later:
    kind: deployment
    body:
      name: cf-{run}-branch-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
  commit:
    kind: deployment
    body:
      name: cf-{run}-commit
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources: &id004
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
          checkout: {type: commit, sha: "0123456789abcdef0123456789abcdef01234567"}
  commit-later:
    kind: deployment
    body:
      name: cf-{run}-commit-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
  mount:
    kind: deployment
    body:
      name: cf-{run}-mount
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources: &id005
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
          mount_path: "/workspace/Hand Book/v1.2"
  mount-later:
    kind: deployment
    body:
      name: cf-{run}-mount-later
      agent: {$ref: worker}
      environment_id: {$ref: sandbox}
      initial_events:
        - type: user.message
          content: [{type: text, text: Begin.}]
      schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}
      resources:
        - type: github_repository
          url: "https://github.com/Example/Hand.Book"
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        repositories: &id006
          resources: {$len: 2}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[1].type: github_repository
          resources[1].url: "https://github.com/Example/api_v2"
        repositories-later: {resources: {$len: 0}}
        url:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
        branch: &id008
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].checkout.type: branch
          resources[0].checkout.name: "Release/2026.1+fix_#7"
        branch-later: &id001
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].checkout: {$unset: true}
        commit: &id009
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].checkout.type: commit
          resources[0].checkout.sha: "0123456789abcdef0123456789abcdef01234567"
        commit-later: *id001
        mount: &id010
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].mount_path: "/workspace/Hand Book/v1.2"
        mount-later: &id016
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].mount_path: {$unset: true}
  - description: "each field is changed, or set for the first time"
    change:
      repositories:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/api_v2"
      repositories-later: &id020
        body: &id011
          resources: *id002
      url:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/api_v2"
      branch:
        body: &id017
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
              checkout: {type: branch, name: main}
      branch-later: &id021
        body: &id012
          resources: *id003
      commit:
        body: &id018
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
              checkout: {type: commit, sha: e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1}
      commit-later: &id022
        body: &id013
          resources: *id004
      mount:
        body: &id019
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
              mount_path: "/workspace/b"
      mount-later: &id023
        body: &id014
          resources: *id005
    expect: &id015
      remote:
        repositories: &id007
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/api_v2"
        repositories-later: *id006
        url: *id007
        branch:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].checkout.type: branch
          resources[0].checkout.name: main
        branch-later: *id008
        commit:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].checkout.type: commit
          resources[0].checkout.sha: e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1
        commit-later: *id009
        mount:
          resources: {$len: 1}
          resources[0].type: github_repository
          resources[0].url: "https://github.com/Example/Hand.Book"
          resources[0].mount_path: "/workspace/b"
        mount-later: *id010
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      repositories:
        patch: *id011
      repositories-later: {patch: {resources: []}}
      url:
        patch:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
      branch:
        patch: *id012
      branch-later:
        patch:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
      commit:
        patch: *id013
      commit-later:
        patch:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
      mount:
        patch: *id014
      mount-later:
        patch:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
    flags: [force]
    expect: *id015
  - description: each field is cleared
    change:
      repositories: {body: {resources: null}}
      repositories-later: {body: {resources: null}}
      branch:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
      branch-later:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
      commit:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
      commit-later:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
      mount:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
      mount-later:
        body:
          resources:
            - type: github_repository
              url: "https://github.com/Example/Hand.Book"
    expect:
      remote:
        repositories: {resources: {$len: 0}}
        repositories-later: {resources: {$len: 0}}
        branch: *id001
        branch-later: *id001
        commit: *id001
        commit-later: *id001
        mount: *id016
        mount-later: *id016
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      repositories-later:
        patch:
          resources:
            - type: github_repository
              url: "https://github.com/Example/api_v2"
      branch-later:
        patch: *id017
      commit-later:
        patch: *id018
      mount-later:
        patch: *id019
    change:
      repositories: *id020
      branch: *id021
      commit: *id022
      mount: *id023
    flags: [force]
    expect:
      remote:
        repositories: *id006
        repositories-later: {resources: {$len: 0}}
        branch: *id008
        branch-later: *id001
        commit: *id009
        commit-later: *id001
        mount: *id010
        mount-later: *id016
