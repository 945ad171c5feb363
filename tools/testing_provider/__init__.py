"""A Terraform provider for tests only. It is none of the published providers.

It exists so that real OpenTofu and Terraform have something to drive, and shares no code with the
simulator, the runner or the reference reconciler.

    main.py      the two ways to be launched     objects.py     the kinds that are JSON objects
    provider.py  the provider block              kinds.py       their fields, and how to clear each
    values.py    attribute types                 adoption.py    when an import needs no update
    base.py      what all resources share        credential.py  the vault_credential kind
    api.py       HTTP, retries and uploads       skill.py       the skill kind
    shaped.py    resources in the shapes of published providers
"""
