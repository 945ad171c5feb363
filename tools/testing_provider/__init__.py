"""A Terraform provider for tests only. It is none of the published providers.

It exists so that real OpenTofu and Terraform have something to drive, and shares no code with the
simulator, the runner or the reference reconciler.

    main.py      the two ways to be launched     api.py      HTTP, retries and uploads
    provider.py  the provider block              objects.py  the five JSON kinds
    values.py    attribute types                 kinds.py    their fields, and how each is cleared
    base.py      what all resources share        skill.py    the skill kind
"""
