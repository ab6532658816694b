/**
 * Starts Python in a classic worker from a blob: the one kind that works from `file://`,
 * and that inherits the page's content security policy.
 * @param {Runtime} runtime @param {MessagePort} port @param {(cause: string) => void} onFailure
 */
export function startWorker({ script, ...python }, port, onFailure) {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure(event.message || "The worker could not start.");
  };
  worker.postMessage(python, [port]);
  return worker;
}
