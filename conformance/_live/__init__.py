"""What stands between a tool and a service.

proxy.py        the key-checking proxy that every tool talks to
replies.py      which replies are an outage, and when to send a request again
service.py      the connection to a real service, and the only holder of the real key
credentials.py  reading the key or token
masking.py      masking secrets in a text
spellings.py    undoing escapes and wrapping, so that masking sees through them
transport.py    HTTP, certificates and proxy variables
stopping.py     the time limits that apply once a run is cancelled
pacer.py        the rate limit that all runs on a machine share
lease.py        which runs on a machine are in progress
runtime.py      the folder that the pacer and the leases use
settings.py     what a user says in order to reach a real service
"""
