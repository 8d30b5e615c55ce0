import { createContext } from 'svelte';

export type DialogName =
  | 'palette'
  | 'deleted'
  | 'export'
  | 'import'
  | 'shortcuts'
  | 'carry'
  | 'date'
  | 'move-date'
  | 'sign-out';

/** Which dialog is open over the page. The shell loads and draws it. */
export class Dialogs {
  #current = $state<DialogName | null>(null);

  get current(): DialogName | null {
    return this.#current;
  }

  open(name: DialogName): void {
    this.#current = name;
  }

  close(): void {
    this.#current = null;
  }
}

export const [getDialogs, setDialogs] = createContext<Dialogs>();
