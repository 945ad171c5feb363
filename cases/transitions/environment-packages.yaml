# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "environment packages: every transition takes effect"
assumes: a package may be listed twice
tags: [transitions]
incidental: resources
resources:
  apt:
    kind: environment
    body:
      name: cf-{run}-apt
      config: &id008
        type: cloud
        networking: {type: unrestricted}
        packages: {pip: [git], apt: ["libstdc++6", jq=1.6-2.1, curl]}
  apt-later:
    kind: environment
    body:
      name: cf-{run}-apt-later
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {pip: [git]}
  cargo:
    kind: environment
    body:
      name: cf-{run}-cargo
      config: &id009
        type: cloud
        networking: {type: unrestricted}
        packages: {apt: [git], cargo: ["ripgrep@14.1.0", Inflector, bat]}
  cargo-later:
    kind: environment
    body:
      name: cf-{run}-cargo-later
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {apt: [git]}
  gem:
    kind: environment
    body:
      name: cf-{run}-gem
      config: &id010
        type: cloud
        networking: {type: unrestricted}
        packages: {apt: [git], gem: ["rails:7.1.0", RedCloth, bundler]}
  gem-later:
    kind: environment
    body:
      name: cf-{run}-gem-later
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {apt: [git]}
  go:
    kind: environment
    body:
      name: cf-{run}-go
      config: &id011
        type: cloud
        networking: {type: unrestricted}
        packages:
          apt: [git]
          go:
            - "golang.org/x/tools/gopls@v0.15.0"
            - "github.com/BurntSushi/toml@latest"
  go-later:
    kind: environment
    body:
      name: cf-{run}-go-later
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {apt: [git]}
  npm:
    kind: environment
    body:
      name: cf-{run}-npm
      config: &id012
        type: cloud
        networking: {type: unrestricted}
        packages:
          apt: [git]
          npm: ["typescript@^5.4", "@types/node@20", JSONStream]
  npm-later:
    kind: environment
    body:
      name: cf-{run}-npm-later
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {apt: [git]}
  pip:
    kind: environment
    body:
      name: cf-{run}-pip
      config: &id013
        type: cloud
        networking: {type: unrestricted}
        packages:
          apt: [git]
          pip: ["requests[socks]>=2.31,<3", PyYAML==6.0.1, "Django~=5.0"]
  pip-later:
    kind: environment
    body:
      name: cf-{run}-pip-later
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {apt: [git]}
  packages:
    kind: environment
    body:
      name: cf-{run}-packages
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {pip: [six, attrs, six]}
  packages-later:
    kind: environment
    body:
      name: cf-{run}-packages-later
      config: {type: cloud, networking: {type: unrestricted}}
steps:
  - description: "each field is given at create, or left out"
    expect: &id021
      remote:
        apt: &id001
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.pip: {$len: 1}
          config.packages.pip[0]: git
          config.packages.apt: {$len: 3}
          config.packages.apt[0]: "libstdc++6"
          config.packages.apt[1]: jq=1.6-2.1
          config.packages.apt[2]: curl
        apt-later: &id015
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.pip: {$len: 1}
          config.packages.pip[0]: git
          config.packages.apt: {$len: 0}
        cargo: &id002
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.cargo: {$len: 3}
          config.packages.cargo[0]: "ripgrep@14.1.0"
          config.packages.cargo[1]: Inflector
          config.packages.cargo[2]: bat
        cargo-later: &id016
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.cargo: {$len: 0}
        gem: &id003
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.gem: {$len: 3}
          config.packages.gem[0]: "rails:7.1.0"
          config.packages.gem[1]: RedCloth
          config.packages.gem[2]: bundler
        gem-later: &id017
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.gem: {$len: 0}
        go: &id004
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.go: {$len: 2}
          config.packages.go[0]: "golang.org/x/tools/gopls@v0.15.0"
          config.packages.go[1]: "github.com/BurntSushi/toml@latest"
        go-later: &id018
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.go: {$len: 0}
        npm: &id005
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.npm: {$len: 3}
          config.packages.npm[0]: "typescript@^5.4"
          config.packages.npm[1]: "@types/node@20"
          config.packages.npm[2]: JSONStream
        npm-later: &id019
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.npm: {$len: 0}
        pip: &id006
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.pip: {$len: 3}
          config.packages.pip[0]: "requests[socks]>=2.31,<3"
          config.packages.pip[1]: PyYAML==6.0.1
          config.packages.pip[2]: "Django~=5.0"
        pip-later: &id020
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.pip: {$len: 0}
        packages: &id007
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.pip: {$len: 3}
          config.packages.pip[0]: six
          config.packages.pip[1]: attrs
          config.packages.pip[2]: six
        packages-later:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.pip: {$len: 0}
  - description: "each field is changed, or set for the first time"
    change:
      apt:
        body: {config: {packages: {apt: [curl, jq=1.6-2.1, "libstdc++6"]}}}
      apt-later:
        body: {config: {packages: {apt: ["libstdc++6", jq=1.6-2.1, curl]}}}
      cargo:
        body:
          config: {packages: {cargo: [bat, Inflector, "ripgrep@14.1.0"]}}
      cargo-later:
        body:
          config: {packages: {cargo: ["ripgrep@14.1.0", Inflector, bat]}}
      gem:
        body:
          config: {packages: {gem: [bundler, RedCloth, "rails:7.1.0"]}}
      gem-later:
        body:
          config: {packages: {gem: ["rails:7.1.0", RedCloth, bundler]}}
      go:
        body:
          config:
            packages:
              go:
                - "github.com/BurntSushi/toml@latest"
                - "golang.org/x/tools/gopls@v0.15.0"
      go-later:
        body:
          config:
            packages:
              go:
                - "golang.org/x/tools/gopls@v0.15.0"
                - "github.com/BurntSushi/toml@latest"
      npm:
        body:
          config:
            packages: {npm: [JSONStream, "@types/node@20", "typescript@^5.4"]}
      npm-later:
        body:
          config:
            packages: {npm: ["typescript@^5.4", "@types/node@20", JSONStream]}
      pip:
        body:
          config:
            packages: {pip: ["Django~=5.0", PyYAML==6.0.1, "requests[socks]>=2.31,<3"]}
      pip-later:
        body:
          config:
            packages: {pip: ["requests[socks]>=2.31,<3", PyYAML==6.0.1, "Django~=5.0"]}
      packages:
        body: {config: {packages: {pip: [six, six, attrs, attrs]}}}
      packages-later: {body: {config: {packages: {pip: [six, attrs, six]}}}}
    expect: &id014
      remote:
        apt:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.pip: {$len: 1}
          config.packages.pip[0]: git
          config.packages.apt: {$len: 3}
          config.packages.apt[0]: curl
          config.packages.apt[1]: jq=1.6-2.1
          config.packages.apt[2]: "libstdc++6"
        apt-later: *id001
        cargo:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.cargo: {$len: 3}
          config.packages.cargo[0]: bat
          config.packages.cargo[1]: Inflector
          config.packages.cargo[2]: "ripgrep@14.1.0"
        cargo-later: *id002
        gem:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.gem: {$len: 3}
          config.packages.gem[0]: bundler
          config.packages.gem[1]: RedCloth
          config.packages.gem[2]: "rails:7.1.0"
        gem-later: *id003
        go:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.go: {$len: 2}
          config.packages.go[0]: "github.com/BurntSushi/toml@latest"
          config.packages.go[1]: "golang.org/x/tools/gopls@v0.15.0"
        go-later: *id004
        npm:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.npm: {$len: 3}
          config.packages.npm[0]: JSONStream
          config.packages.npm[1]: "@types/node@20"
          config.packages.npm[2]: "typescript@^5.4"
        npm-later: *id005
        pip:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.apt: {$len: 1}
          config.packages.apt[0]: git
          config.packages.pip: {$len: 3}
          config.packages.pip[0]: "Django~=5.0"
          config.packages.pip[1]: PyYAML==6.0.1
          config.packages.pip[2]: "requests[socks]>=2.31,<3"
        pip-later: *id006
        packages:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.pip: {$len: 4}
          config.packages.pip[0]: six
          config.packages.pip[1]: six
          config.packages.pip[2]: attrs
          config.packages.pip[3]: attrs
        packages-later: *id007
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      apt:
        patch:
          config: *id008
      apt-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {pip: [git], apt: []}
      cargo:
        patch:
          config: *id009
      cargo-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {apt: [git], cargo: []}
      gem:
        patch:
          config: *id010
      gem-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {apt: [git], gem: []}
      go:
        patch:
          config: *id011
      go-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {apt: [git], go: []}
      npm:
        patch:
          config: *id012
      npm-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {apt: [git], npm: []}
      pip:
        patch:
          config: *id013
      pip-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {apt: [git], pip: []}
      packages:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {pip: [six, attrs, six]}
      packages-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {pip: []}
    flags: [force]
    expect: *id014
  - description: each field is cleared
    change:
      apt: {body: {config: {packages: {apt: null}}}}
      apt-later: {body: {config: {packages: {apt: null}}}}
      cargo: {body: {config: {packages: {cargo: null}}}}
      cargo-later: {body: {config: {packages: {cargo: null}}}}
      gem: {body: {config: {packages: {gem: null}}}}
      gem-later: {body: {config: {packages: {gem: null}}}}
      go: {body: {config: {packages: {go: null}}}}
      go-later: {body: {config: {packages: {go: null}}}}
      npm: {body: {config: {packages: {npm: null}}}}
      npm-later: {body: {config: {packages: {npm: null}}}}
      pip: {body: {config: {packages: {pip: null}}}}
      pip-later: {body: {config: {packages: {pip: null}}}}
      packages: {body: {config: {packages: null}}}
      packages-later: {body: {config: {packages: null}}}
    expect:
      remote:
        apt: *id015
        apt-later: *id015
        cargo: *id016
        cargo-later: *id016
        gem: *id017
        gem-later: *id017
        go: *id018
        go-later: *id018
        npm: *id019
        npm-later: *id019
        pip: *id020
        pip-later: *id020
        packages:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.pip: {$len: 0}
        packages-later:
          config.type: cloud
          config.networking.type: unrestricted
          config.packages.pip: {$len: 0}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      apt-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {pip: [git], apt: [curl, jq=1.6-2.1, "libstdc++6"]}
      cargo-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {apt: [git], cargo: [bat, Inflector, "ripgrep@14.1.0"]}
      gem-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {apt: [git], gem: [bundler, RedCloth, "rails:7.1.0"]}
      go-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages:
              apt: [git]
              go:
                - "github.com/BurntSushi/toml@latest"
                - "golang.org/x/tools/gopls@v0.15.0"
      npm-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages:
              apt: [git]
              npm: [JSONStream, "@types/node@20", "typescript@^5.4"]
      pip-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages:
              apt: [git]
              pip: ["Django~=5.0", PyYAML==6.0.1, "requests[socks]>=2.31,<3"]
      packages-later:
        patch:
          config:
            type: cloud
            networking: {type: unrestricted}
            packages: {pip: [six, six, attrs, attrs]}
    change:
      apt:
        body: {config: {packages: {apt: ["libstdc++6", jq=1.6-2.1, curl]}}}
      cargo:
        body:
          config: {packages: {cargo: ["ripgrep@14.1.0", Inflector, bat]}}
      gem:
        body:
          config: {packages: {gem: ["rails:7.1.0", RedCloth, bundler]}}
      go:
        body:
          config:
            packages:
              go:
                - "golang.org/x/tools/gopls@v0.15.0"
                - "github.com/BurntSushi/toml@latest"
      npm:
        body:
          config:
            packages: {npm: ["typescript@^5.4", "@types/node@20", JSONStream]}
      pip:
        body:
          config:
            packages: {pip: ["requests[socks]>=2.31,<3", PyYAML==6.0.1, "Django~=5.0"]}
      packages: {body: {config: {packages: {pip: [six, attrs, six]}}}}
    flags: [force]
    expect: *id021
