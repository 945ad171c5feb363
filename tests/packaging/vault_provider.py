"""The test-only provider with its vaults alone, which is quick to draft."""

from testing_provider.main import serve
from testing_provider.objects import Vault
from testing_provider.provider import TestingProvider


class VaultProvider(TestingProvider):
    def get_resources(self):
        return [Vault]


if __name__ == "__main__":
    serve(VaultProvider())
