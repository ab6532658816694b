// Keeps a table within its width, by the first arrangement in tables.css that fits.

class FittedTable extends HTMLElement {
  #frame = 0;
  #observer = new ResizeObserver(() => {
    this.#frame ||= requestAnimationFrame(() => this.#fit());
  });

  connectedCallback() {
    for (const box of [this, ...this.children]) this.#observer.observe(box);
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  #overflows() {
    const boxes = this.dataset.fit === "dropped" ? this.querySelectorAll("th, td") : [this];
    return [...boxes].some((box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1);
  }

  #fit() {
    this.#frame = 0;
    // A page that got shorter for a moment would lose its place.
    this.style.minHeight = `${this.offsetHeight}px`;
    for (const fit of ["whole", this.querySelector(".minor") ? "dropped" : "tight", "stacked"]) {
      this.dataset.fit = fit;
      if (!this.#overflows()) break;
    }
    this.style.minHeight = "";
  }
}
customElements.define("fitted-table", FittedTable);
