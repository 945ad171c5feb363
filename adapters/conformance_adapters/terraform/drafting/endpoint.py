"""Drafts how a provider is given the service's URL and key, and asks for what is missing."""

import json
import re
from collections.abc import Mapping
from typing import Any

from conformance_adapters.terraform.provider_schema import Attribute

_KEY = re.compile(r"(^|(^|_)(api|admin|workspace)_?)key$")


def guess_endpoint(block: Attribute) -> dict[str, Any]:
    inputs = block.inputs()
    endpoint: dict[str, Any] = {}
    if "base_url" in inputs and inputs["base_url"].is_string:
        endpoint["base_url"] = "base_url"
    # With no such attribute, the provider is left to read ANTHROPIC_API_KEY.
    keys = [
        name
        for name, attribute in inputs.items()
        if attribute.is_string
        and (_KEY.search(name) or (attribute.required and attribute.sensitive))
        and name not in ("base_url", "organization_id")
    ]
    endpoint["api_key"] = keys if len(keys) > 1 else next(iter(keys), None)
    # A schema calls it optional if the provider can also find it in the user's environment.
    if "organization_id" in inputs:
        endpoint["organization_id"] = "organization_id"
    return endpoint


def open_questions(
    block: Attribute, endpoint: Mapping[str, Any], settings: Any = None
) -> list[str]:
    inputs, questions = block.inputs(), []
    if "base_url" not in endpoint:
        questions.append(
            "The provider block has no `base_url`. Find in the provider's source how it takes the "
            "service's URL, and add `base_url: ATTRIBUTE` or `base_url: {env: NAME}` to "
            f"`endpoint`. The block's attributes are: {', '.join(inputs) or 'none'}."
        )
    # An endpoint names its attributes in several forms. The table's own check comes later.
    given = json.dumps([*endpoint.values(), settings])
    return questions + [
        f"The provider block requires `{name}`. Give it a value under `settings`."
        for name, attribute in inputs.items()
        if attribute.required and json.dumps(name) not in given
    ]
