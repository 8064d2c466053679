/** What wasm-bindgen writes beside these files: runs the game's `main`. */
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
