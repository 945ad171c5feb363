// One lifecycle of each kind, through the official SDK. The environment names the service.
import assert from "node:assert/strict";
import Anthropic, { toFile } from "@anthropic-ai/sdk";

assert.match(process.env.ANTHROPIC_BASE_URL ?? "", /^http:\/\/127\.0\.0\.1:/);
const { beta } = new Anthropic({ maxRetries: 0 });

async function listed(pages, id) {
  for await (const each of pages) if (each.id === id) return true;
  return false;
}

async function createAndEdit(routes, body) {
  const { id } = await routes.create(body);
  await routes.update(id, { metadata: { team: "docs" } });
  assert.deepEqual((await routes.retrieve(id)).metadata, { team: "docs" });
  assert.ok(await listed(routes.list({ limit: 1 }), id));
  return id;
}

async function remove(routes, id) {
  const archived = await routes.archive(id);
  assert.ok(archived.archived_at);
  assert.ok(!(await listed(routes.list(), id)));
  if (routes.delete) {
    await routes.delete(id);
    await assert.rejects(routes.retrieve(id), Anthropic.NotFoundError);
  }
  console.log(archived.type);
}

async function upload(text) {
  const manifest = `---\nname: notes\ndescription: Takes notes.\n---\n${text}\n`;
  return { files: [await toFile(Buffer.from(manifest), "notes/SKILL.md")] };
}

const skill = await beta.skills.create(await upload("One."));
const version = await beta.skills.versions.create(skill.id, await upload("Two."));
assert.equal((await beta.skills.retrieve(skill.id)).latest_version_id, version.id);
assert.ok(await listed(beta.skills.list({ limit: 1 }), skill.id));

const skills = [{ type: "custom", skill_id: skill.id, version: version.id }];
const agent = await createAndEdit(beta.agents, { name: "a", model: "claude-sonnet-4-6", skills });
await assert.rejects(beta.agents.update(agent, { system: "Late.", version: 1 }), Anthropic.ConflictError);
const environment_id = await createAndEdit(beta.environments, { name: "e" });
const memory_store_id = await createAndEdit(beta.memoryStores, { name: "s" });
const vault_id = await createAndEdit(beta.vaults, { display_name: "v" });
const deployment_id = await createAndEdit(beta.deployments, {
  name: "d",
  agent,
  environment_id,
  vault_ids: [vault_id],
  initial_events: [{ type: "user.message", content: [{ type: "text", text: "Hello." }] }],
});

const run = await beta.deployments.run(deployment_id);
assert.deepEqual(await beta.deploymentRuns.retrieve(run.id), run);
assert.ok(await listed(beta.deploymentRuns.list({ deployment_id }), run.id));
console.log(run.type);

const { credentials } = beta.vaults;
const auth = { type: "static_bearer", mcp_server_url: "https://mcp.example.com/" };
const credential = await credentials.create(vault_id, { auth: { ...auth, token: "one" } });
await credentials.update(credential.id, { vault_id, auth: { type: auth.type, token: "two" } });
assert.deepEqual((await credentials.retrieve(credential.id, { vault_id })).auth, auth);
assert.ok(await listed(credentials.list(vault_id), credential.id));
await credentials.archive(credential.id, { vault_id });
await credentials.delete(credential.id, { vault_id });
console.log(credential.type);

const { memories, memoryVersions } = beta.memoryStores;
const memory = await memories.create(memory_store_id, { path: "/a.md", content: "One" });
const precondition = { type: "content_sha256", content_sha256: memory.content_sha256 };
const edit = (content) => memories.update(memory.id, { memory_store_id, content, precondition });
await edit("Two");
await assert.rejects(edit("Three"), Anthropic.ConflictError);
assert.equal((await memories.retrieve(memory.id, { memory_store_id })).content, "Two");
await memories.delete(memory.id, { memory_store_id });
const redacted = await memoryVersions.redact(memory.memory_version_id, { memory_store_id });
assert.ok(await listed(memoryVersions.list(memory_store_id, { limit: 1 }), redacted.id));
console.log(memory.type);
console.log(redacted.type);

await remove(beta.deployments, deployment_id);
await remove(beta.agents, agent);
await remove(beta.vaults, vault_id);
await remove(beta.memoryStores, memory_store_id);
await remove(beta.environments, environment_id);
await beta.skills.delete(skill.id);
await assert.rejects(beta.skills.retrieve(skill.id), Anthropic.NotFoundError);
console.log(skill.type);
