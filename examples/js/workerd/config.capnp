# workerd resolves no npm packages, so bundle first, with its export condition:
#   esbuild worker.js --bundle --format=esm --conditions=workerd --outdir=out \
#     --loader:.wasm=copy --asset-names=[name]
#   workerd serve config.capnp
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(name = "main", worker = .worker)],
  sockets = [(name = "http", address = "127.0.0.1:8787", http = (), service = "main")],
);

const worker :Workerd.Worker = (
  compatibilityDate = "2025-01-01",
  modules = [
    (name = "worker.js", esModule = embed "out/worker.js"),
    (name = "game.wasm", wasm = embed "out/game.wasm"),
    (name = "records.wasm", wasm = embed "out/records.wasm"),
  ],
);
