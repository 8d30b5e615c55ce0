<script lang="ts">
  interface Props {
    /** Alternative shortcuts, each written like "N", "Alt+ArrowLeft" or "Mod+K". */
    keys: readonly string[];
    /** It stands beside a command's name: only the first, and not for screen readers or fingers. */
    aside?: boolean;
  }

  let { keys, aside }: Props = $props();

  const apple = /Mac|iPhone|iPad/.test(globalThis.navigator?.userAgent ?? '');
  const CAPS: Record<string, string> = {
    Mod: apple ? '⌘' : 'Ctrl',
    Alt: apple ? '⌥' : 'Alt',
    Escape: 'Esc',
  };
  /** The font has only an upward arrow, so it is turned. */
  const TURNS: Record<string, number> = {
    ArrowUp: 0,
    ArrowRight: 90,
    ArrowDown: 180,
    ArrowLeft: 270,
  };
</script>

<span class="keys" aria-hidden={aside}>
  {#each aside ? keys.slice(0, 1) : keys as shortcut, index (shortcut)}
    {#if index > 0}<span>or</span>{/if}
    {#each shortcut.split('+') as key (key)}
      <kbd>
        {#if key in TURNS}<span
            role="img"
            aria-label={key.replace('Arrow', '')}
            style:rotate="{TURNS[key]}deg"
          >
            ↑
          </span>{:else}{CAPS[key] ?? key}{/if}
      </kbd>
    {/each}
  {/each}
</span>

<style>
  .keys {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 3px;
    color: var(--muted);
    font-size: var(--text-tag);
  }

  kbd {
    min-width: 20px;
    padding: 0 5px;
    border: 1px solid var(--line);
    border-radius: var(--radius-tag);
    background: var(--surface);
    font: 500 var(--text-tag) / 18px var(--font-text);
    text-align: center;
  }

  kbd span {
    display: inline-block;
  }

  @media (hover: none) {
    [aria-hidden] {
      display: none;
    }
  }
</style>
