/** What the Go toolchain's wasm_exec.js defines. The build copies that file into the package. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
