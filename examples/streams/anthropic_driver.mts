// The contract over Anthropic's TypeScript SDK. Node 22.18 or later runs it as it is.
import { readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import type Sdk from "@anthropic-ai/sdk";

// Under Bazel, node_modules lies beside another package.json than ours.
const require = createRequire(process.env.PACKAGE_JSON ?? import.meta.url);

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "idle-timeout": { type: "string", default: "60" },
    image: { type: "string" },
    "max-tokens": { type: "string", default: "2048" },
    reasoning: { type: "boolean" },
    "tool-choice": { type: "string" },
    turns: { type: "string", default: "1" },
    usage: { type: "boolean" },
    version: { type: "boolean" },
  },
});

const TOOL: Sdk.Tool = {
  name: "double",
  description: "Doubles a number.",
  input_schema: { type: "object", properties: { n: { type: "integer" } }, required: ["n"] },
};

function emit(event: object): void {
  writeSync(process.stdout.fd, `${JSON.stringify(event)}\n`);
}

function firstRequest(): Sdk.MessageStreamParams {
  const content: Sdk.ContentBlockParam[] = [{ type: "text", text: positionals[0] }];
  if (flags.image) {
    const data = readFileSync(flags.image, "base64");
    content.unshift({ type: "image", source: { type: "base64", media_type: "image/png", data } });
  }
  const request: Sdk.MessageStreamParams = {
    model: process.env.MODEL!,
    max_tokens: Number(flags["max-tokens"]),
    messages: [{ role: "user", content }],
  };
  if (flags.reasoning) request.thinking = { type: "enabled", budget_tokens: 1024 };
  const choice = flags["tool-choice"];
  if (choice) {
    request.tools = [TOOL];
    request.tool_choice = choice === TOOL.name ? { type: "tool", name: choice } : { type: choice as "auto" };
  }
  return request;
}

async function turn(client: Sdk, request: Sdk.MessageStreamParams, stop: AbortController) {
  const stream = client.messages.stream(request, { signal: stop.signal });
  // The SDK's own timeout ends with the headers.
  const idle = setTimeout(() => stop.abort("idle"), 1000 * Number(flags["idle-timeout"]));
  stream.on("streamEvent", () => idle.refresh());
  stream.on("text", (text) => emit({ text }));
  stream.on("thinking", (reasoning) => emit({ reasoning }));
  stream.on("inputJson", (fragment) => fragment && emit({ arguments: fragment }));
  return await stream.finalMessage().finally(() => clearTimeout(idle));
}

async function converse(client: Sdk, stop: AbortController): Promise<void> {
  const request = firstRequest();
  for (let turns = Number(flags.turns); turns > 0; turns--) {
    const reply = await turn(client, request, stop);
    const calls = reply.content.filter((block) => block.type === "tool_use");
    for (const call of calls) emit({ call: call.name, input: call.input });
    if (flags.usage) emit({ usage: { input: reply.usage.input_tokens, output: reply.usage.output_tokens } });
    emit({ stop: reply.stop_reason });
    if (!calls.length) return;
    const results = calls.map((call): Sdk.ToolResultBlockParam => {
      const { n } = call.input as { n: number };
      return { type: "tool_result", tool_use_id: call.id, content: String(2 * n) };
    });
    request.messages.push({ role: "assistant", content: reply.content }, { role: "user", content: results });
  }
}

/** The event that ends the run early, if one does. */
async function refusal(): Promise<object | undefined> {
  if (process.env.MODEL_REQUESTS === "deny") return { error: "denied" };
  const { Anthropic, APIError } = require("@anthropic-ai/sdk") as typeof import("@anthropic-ai/sdk");
  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort("cancelled"));
  try {
    await converse(new Anthropic({ maxRetries: 0 }), stop);
  } catch (error) {
    if (stop.signal.aborted) return { error: stop.signal.reason };
    if (!(error instanceof APIError && error.status)) throw error;
    return { error: "http", status: error.status, retry_after: error.headers.get("retry-after") };
  }
}

if (flags.version) {
  console.log(`@anthropic-ai/sdk ${require("@anthropic-ai/sdk/version").VERSION}`);
} else {
  const event = await refusal();
  if (event) emit(event);
  process.exitCode = event ? 1 : 0;
}
