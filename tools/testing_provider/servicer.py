"""Plans nothing for JSON that is only spelled in another way, which `tf` leaves to its user."""

import json
from typing import Any

from tf.provider import ProviderServicer
from tf.utils import read_dynamic_value, to_dynamic_value

from .values import JsonText, same


class Servicer(ProviderServicer):
    def PlanResourceChange(self, request: Any, context: Any) -> Any:  # noqa: N802 - gRPC's name
        prior, proposed = (
            read_dynamic_value(state) for state in (request.prior_state, request.proposed_new_state)
        )
        attributes = self._get_res_attrs(request.type_name) if prior and proposed else {}
        for name, attribute in attributes.items():
            texts = prior[name], proposed[name]
            is_json = isinstance(attribute.type, JsonText) and all(
                isinstance(t, str) for t in texts
            )
            if is_json and same(*map(json.loads, texts)):
                proposed[name] = prior[name]
                request.proposed_new_state.CopyFrom(to_dynamic_value(proposed))
        return super().PlanResourceChange(request, context)
