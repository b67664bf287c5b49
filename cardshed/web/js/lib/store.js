import { useLayoutEffect, useState } from "../../vendor/preact.js";

/** State that lives outside the components. Those that use it are drawn again when it has changed. */
export class Store extends EventTarget {
  changed = () => void this.dispatchEvent(new Event("change"));
}

/** @param {Store} store */
export function useStore(store) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = () => redraw({});
    store.addEventListener("change", listener);
    return () => store.removeEventListener("change", listener);
  }, [store]);
}
