/**
 * Starts a classic worker from a blob: the one kind that works from `file://`, and that inherits
 * the page's content security policy. Everything else reaches it through the port.
 * @param {BlobPart} script @param {MessagePort} port @param {(cause: string) => void} onFailure
 */
export function startWorker(script, port, onFailure) {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure(event.message || "The worker could not start.");
  };
  worker.postMessage({ touchPoints: navigator.maxTouchPoints }, [port]);
  return worker;
}
