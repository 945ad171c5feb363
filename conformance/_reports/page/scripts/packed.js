// Unpacks the values that packing.py compressed. These files are joined into one module.
const byId = (id) => document.getElementById(id);
const unpacked = new Map();

async function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

async function unpack([chunk, position]) {
  if (!unpacked.has(chunk)) {
    unpacked.set(chunk, inflate(byId("packed").content.children[chunk].textContent));
  }
  return (await unpacked.get(chunk))[position];
}

const { columns, rows, laterCauses } = await unpack(JSON.parse(byId("packed").dataset.index));
