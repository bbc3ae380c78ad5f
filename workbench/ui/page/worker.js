// Runs Python beside the page, which so stays alive while that loads or a bot thinks. It is given all of its files.

const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };
const HOME = "https://embedded.invalid/";

function bytesOf(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const raw = atob(text);
  const bytes = new Uint8Array(raw.length);
  for (let at = 0; at < raw.length; at++) bytes[at] = raw.charCodeAt(at);
  return bytes;
}

async function startPython(parts) {
  const part = (name) => {
    const body = new Response(bytesOf(parts[name])).body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "content-type": TYPES[name.split(".").at(-1)] ?? "" } });
  };
  const script = async (name) => import(`data:text/javascript;charset=utf-8,${encodeURIComponent(await part(name).text())}`);
  self.fetch = async (address) => part(String(address).replace(HOME, ""));
  const [{ loadPyodide }, glue] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(script));
  const lockFileContents = await part("pyodide-lock.json").json();
  const python = await loadPyodide({ indexURL: HOME, packageBaseUrl: HOME, lockFileContents, createPyodideModule: glue.default });
  python.unpackArchive(await part("workbench.zip").arrayBuffer(), "zip");
  return python.runPython("import sys; sys.dont_write_bytecode = True; from workbench.ui.page.start import start; start()");
}

let [started, timer] = [null, null];

async function answer(message) {
  try {
    const receive = await started;
    const now = new Date();
    const when = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 16).replace("T", " ");
    const reply = JSON.parse(receive(JSON.stringify({ ...message, when })));
    postMessage(reply);
    clearTimeout(timer);
    if (reply.wait !== null) timer = setTimeout(answer, reply.wait * 1000, { from: "clock", body: { tick: true } });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
}

self.onmessage = ({ data }) => (started ? answer(data) : (started = startPython(data)));
