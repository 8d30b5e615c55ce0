<script lang="ts">
  import SearchIcon from '@lucide/svelte/icons/search';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { getCommands } from '$lib/commands/commands';
  import { getCalendar } from '$lib/planning/calendar.svelte';
  import { getNavigation } from '$lib/planning/navigation.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { isComposing } from '$lib/ui/ime';
  import Keys from '$lib/ui/Keys.svelte';
  import FoundCard from './FoundCard.svelte';
  import { commandMatches } from './match';
  import PaletteOption from './PaletteOption.svelte';
  import { Search } from './search.svelte';

  let { onclose }: { onclose: () => void } = $props();

  interface Choice {
    readonly id: string;
    run(): void;
  }

  const calendar = getCalendar();
  const navigation = getNavigation();
  const search = new Search();
  const available = getCommands().available();
  const listId = $props.id();

  let pickedId = $state<string>();
  let input = $state<HTMLInputElement>();

  const commands = $derived(available.filter(({ title }) => commandMatches(title, search.words)));
  const cards = $derived(
    search.cards.map((card) => ({ id: card.id, card, run: () => navigation.openCard(card) })),
  );
  const choices: Choice[] = $derived([...commands, ...cards]);
  /** Whoever types "release" is looking for a card, not for "Label as Release". */
  const named = $derived(
    commands.find(({ title }) => title.toLowerCase().startsWith(search.words[0] ?? '')),
  );
  const active = $derived(
    choices.find(({ id }) => id === pickedId) ?? named ?? cards[0] ?? choices[0],
  );
  const note = $derived.by(() => {
    if (search.partial) return 'Only nearby weeks were searched. The rest need a connection.';
    if (choices.length > 0) return '';
    return search.waiting ? 'Searching...' : 'Nothing matches that.';
  });

  async function choose(choice: Choice): Promise<void> {
    onclose();
    // The focus goes back to the board first, where a command expects to find it.
    await tick();
    choice.run();
  }

  async function chooseActive(): Promise<void> {
    if (!pickedId && !named) await search.settled();
    if (active && input?.isConnected) await choose(active);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event) || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') return void chooseActive();
    const index = choices.findIndex(({ id }) => id === active?.id);
    pickedId = choices.at((index + (event.key === 'ArrowDown' ? 1 : -1)) % choices.length)?.id;
  }
</script>

<Dialog title="Search and commands" kind="top" bare {onclose}>
  <div class="query">
    <SearchIcon size={16} color="var(--muted)" />
    <input
      bind:this={input}
      role="combobox"
      aria-label="Search"
      aria-autocomplete="list"
      aria-controls={listId}
      aria-expanded={choices.length > 0}
      aria-activedescendant={active && `${listId}-${active.id}`}
      placeholder="Find a card or a command"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      dir="auto"
      oninput={(event) => {
        pickedId = undefined;
        search.find(event.currentTarget.value);
      }}
      {onkeydown}
    />
    <IconButton label="Close" onclick={onclose}><X size={16} /></IconButton>
  </div>
  <div
    id={listId}
    role="listbox"
    aria-label="Results"
    aria-busy={search.waiting}
    data-query={search.answered}
    tabindex="-1"
    hidden={choices.length === 0}
  >
    {#if commands.length > 0}
      <div role="group" aria-label="Commands">
        <div class="heading" aria-hidden="true">Commands</div>
        {#each commands as command (command.id)}
          <PaletteOption
            id="{listId}-{command.id}"
            active={command.id === active?.id}
            onpoint={() => (pickedId = command.id)}
            onchoose={() => choose(command)}
          >
            <span class="title">{command.title}</span>
            {#if command.keys}
              <span class="keys" aria-hidden="true"><Keys keys={command.keys.slice(0, 1)} /></span>
            {/if}
          </PaletteOption>
        {/each}
      </div>
    {/if}
    {#if cards.length > 0}
      <div role="group" aria-label="Cards">
        <div class="heading" aria-hidden="true">Cards</div>
        {#each cards as found (found.id)}
          <PaletteOption
            id="{listId}-{found.id}"
            active={found.id === active?.id}
            onpoint={() => (pickedId = found.id)}
            onchoose={() => choose(found)}
          >
            <FoundCard card={found.card} words={search.words} today={calendar.today} />
          </PaletteOption>
        {/each}
      </div>
    {/if}
  </div>
  <div role="status">
    {#if note}<p>{note}</p>{/if}
  </div>
</Dialog>

<style>
  .query {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 0 10px 0 16px;
    border-bottom: 1px solid var(--line);
  }

  /* The caret shows where the focus is, and the field fills the dialog's head. */
  input {
    flex: 1;
    min-width: 0;
    height: 52px;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    box-shadow: none;
  }

  [role='listbox'] {
    max-height: 404px;
    padding: 0 6px 6px;
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding: 36px 0 6px;
  }

  .heading {
    padding: 10px 10px 4px;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
  }

  .title {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  p {
    padding: 16px;
    color: var(--muted);
    font-size: var(--text-control);
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
