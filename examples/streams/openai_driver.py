"""The contract over OpenAI's Python SDK, with Chat Completions."""

import argparse
import json
import sys
from typing import Any

import contract
from contract import Call, Refusal, Turn, emit

_STOPS = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens"}
_CALL = {"id": True, "type": True, "function": {"name", "arguments"}}
_SENT_BACK = {"role": True, "content": True, "tool_calls": {"__all__": _CALL}}


class Chat:
    def __init__(self, flags: argparse.Namespace) -> None:
        if flags.reasoning:
            raise Refusal("unsupported")
        # Here, so that --version need not wait for it.
        import openai

        self._client = openai.OpenAI(max_retries=0, timeout=flags.idle_timeout)
        content: list[Any] = [{"type": "text", "text": flags.prompt}]
        if flags.image:
            image = {"url": f"data:image/png;base64,{flags.image}"}
            content.insert(0, {"type": "image_url", "image_url": image})
        self._messages: list[Any] = [{"role": "user", "content": content}]
        self._request: dict[str, Any] = {
            "model": flags.model,
            "max_completion_tokens": flags.max_tokens,
            "stream": True,
            "stream_options": {"include_usage": flags.usage},
        }
        if choice := flags.tool_choice:
            tool = {"name": contract.TOOL, "description": contract.TOOL_DESCRIPTION}
            function = {**tool, "parameters": contract.TOOL_SCHEMA}
            named = {"type": "function", "function": {"name": choice}}
            choices = {"any": "required", contract.TOOL: named}
            self._request["tools"] = [{"type": "function", "function": function}]
            self._request["tool_choice"] = choices.get(choice, choice)

    def turn(self) -> Turn:
        reply = self._stream()
        message = reply.choices[0].message
        self._messages.append(message.model_dump(include=_SENT_BACK, exclude_none=True))
        calls = [
            Call(call.id, call.function.name, json.loads(call.function.arguments))
            for call in message.tool_calls or ()
        ]
        used = reply.usage
        usage = used and {"input": used.prompt_tokens, "output": used.completion_tokens}
        return Turn(calls, _STOPS[reply.choices[0].finish_reason], usage)

    def answer(self, results: dict[str, str]) -> None:
        self._messages += [
            {"role": "tool", "tool_call_id": call, "content": text}
            for call, text in results.items()
        ]

    def _stream(self) -> Any:
        import httpx2
        import openai
        from openai.lib.streaming.chat import ChatCompletionStreamState

        state, create = ChatCompletionStreamState(), self._client.chat.completions.create
        try:
            with create(messages=self._messages, **self._request) as chunks:
                for event in (event for chunk in chunks for event in state.handle_chunk(chunk)):
                    if event.type == "content.delta" and event.delta:
                        emit(text=event.delta)
                    elif event.type.endswith("arguments.delta") and event.arguments_delta:
                        emit(arguments=event.arguments_delta)
        except (openai.APITimeoutError, httpx2.ReadTimeout) as error:
            raise Refusal("idle") from error
        except openai.APIStatusError as error:
            raise contract.http_refusal(error.response) from error
        return state.current_completion_snapshot


if __name__ == "__main__":
    sys.exit(contract.main("openai", Chat))
