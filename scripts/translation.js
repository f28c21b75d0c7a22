// A browser's page translation swaps each text node for a <font> element, while Yew goes on
// holding the text node. This puts a node back just as Yew changes it, removes it or inserts
// next to it, and the browser then translates it afresh.
(() => {
  /** @type {WeakMap<Node, Element>} */
  const standIns = new WeakMap();
  /** @type {WeakSet<Node>} */
  const claimed = new WeakSet();
  let patched = false;

  /** @param {Node | null} text */
  const putBack = (text) => {
    if (text && !text.parentNode) standIns.get(text)?.replaceWith(text);
  };
  const edits = new MutationObserver((records) => records.forEach(({ target }) => putBack(target)));

  /** @param {MutationRecord[]} records */
  const noteSwaps = (records) => {
    records.forEach((record, index) => {
      for (const text of record.removedNodes) {
        if (!(text instanceof Text) || text.parentNode) continue;
        const addedNext = records[index + 1]?.addedNodes[0];
        const nearby = [...record.addedNodes, record.previousSibling, record.nextSibling, addedNext];
        const standIn = nearby.find((node) => node?.nodeName === "FONT" && !claimed.has(node));
        if (!(standIn instanceof Element)) continue;
        claimed.add(standIn);
        standIns.set(text, standIn);
        edits.observe(text, { characterData: true });
        patchOnce();
      }
    });
  };
  const swaps = new MutationObserver(noteSwaps);
  swaps.observe(document.documentElement, { childList: true, subtree: true });

  // Untranslated pages, which are nearly all, keep the browser's own methods.
  function patchOnce() {
    if (patched) return;
    patched = true;
    const { insertBefore, removeChild } = Node.prototype;
    Object.assign(Node.prototype, {
      /** @this {Node} @param {Node} node @param {Node | null} next */
      insertBefore(node, next) {
        putBack(node);
        putBack(next);
        return insertBefore.call(this, node, next);
      },
      /** @this {Node} @param {Node} node */
      removeChild(node) {
        putBack(node);
        return removeChild.call(this, node);
      },
    });
  }
})();
