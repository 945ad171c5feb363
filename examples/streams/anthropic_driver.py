"""The contract over Anthropic's Python SDK."""

import argparse
import sys
from typing import Any

import contract
from contract import Call, Refusal, Turn, emit


class Chat:
    def __init__(self, flags: argparse.Namespace) -> None:
        # Here, so that --version need not wait for it.
        import anthropic

        self._client = anthropic.Anthropic(max_retries=0, timeout=flags.idle_timeout)
        content: list[Any] = [{"type": "text", "text": flags.prompt}]
        if flags.image:
            source = {"type": "base64", "media_type": "image/png", "data": flags.image}
            content.insert(0, {"type": "image", "source": source})
        self._messages: list[Any] = [{"role": "user", "content": content}]
        self._request: dict[str, Any] = {"model": flags.model, "max_tokens": flags.max_tokens}
        if flags.reasoning:
            self._request["thinking"] = {"type": "enabled", "budget_tokens": 1024}
        if choice := flags.tool_choice:
            tool = {"name": contract.TOOL, "description": contract.TOOL_DESCRIPTION}
            self._request["tools"] = [{**tool, "input_schema": contract.TOOL_SCHEMA}]
            named = choice == contract.TOOL
            self._request["tool_choice"] = (
                {"type": "tool", "name": choice} if named else {"type": choice}
            )

    def turn(self) -> Turn:
        import anthropic
        import httpx2

        try:
            with self._client.messages.stream(messages=self._messages, **self._request) as stream:
                for event in stream:
                    if event.type == "text":
                        emit(text=event.text)
                    elif event.type == "thinking":
                        emit(reasoning=event.thinking)
                    elif event.type == "input_json" and event.partial_json:
                        emit(arguments=event.partial_json)
                reply = stream.get_final_message()
        except (anthropic.APITimeoutError, httpx2.ReadTimeout) as error:
            raise Refusal("idle") from error
        except anthropic.APIStatusError as error:
            raise contract.http_refusal(error.response) from error
        self._messages.append({"role": "assistant", "content": reply.content})
        calls = [Call(b.id, b.name, b.input) for b in reply.content if b.type == "tool_use"]
        usage = {"input": reply.usage.input_tokens, "output": reply.usage.output_tokens}
        return Turn(calls, str(reply.stop_reason), usage)

    def answer(self, results: dict[str, str]) -> None:
        blocks = [
            {"type": "tool_result", "tool_use_id": call, "content": text}
            for call, text in results.items()
        ]
        self._messages.append({"role": "user", "content": blocks})


if __name__ == "__main__":
    sys.exit(contract.main("anthropic", Chat))
