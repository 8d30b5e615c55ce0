<script lang="ts">
  import { untrack } from 'svelte';
  import CardMenu from '$lib/commands/CardMenu.svelte';
  import type { Card } from '$lib/model/card';
  import {
    getEditing,
    getFilters,
    getFocus,
    getNavigation,
    getSelection,
    getWhatChanged,
  } from '$lib/planning/context';
  import CardMarks from '$lib/presence/CardMarks.svelte';
  import { caretAt, isInside } from '$lib/ui/elements';
  import { getOpenMenus } from '$lib/ui/menu/menu';
  import AssigneePicker from './AssigneePicker.svelte';
  import CardFace from './CardFace.svelte';
  import DoneBox from './DoneBox.svelte';
  import { getBoardElements } from './elements';
  import type { CardParts } from './card-parts';
  import { revealCard } from './sliding.svelte';

  let { card, titleEditor, unseenMark }: { card: Card } & CardParts = $props();

  const editing = getEditing();
  const filters = getFilters();
  const focus = getFocus();
  const navigation = getNavigation();
  const selection = getSelection();
  const whatChanged = getWhatChanged();
  const elements = getBoardElements();
  const openMenus = getOpenMenus();

  const selected = $derived(selection.has(card.id));
  const open = $derived(navigation.openCardId === card.id);
  const renaming = $derived(editing.renaming?.cardId === card.id);
  const dimmed = $derived(!filters.matches(card));
  const unseen = $derived(whatChanged.of(card.id));

  let menu: CardMenu;
  let pointerType = '';

  function register(element: HTMLElement): () => void {
    return focus.register(`card:${untrack(() => card.id)}`, {
      focus: () => element.focus({ preventScroll: true }),
      hasFocus: () => element === document.activeElement,
      reveal: () => revealCard(element),
      isInSight: () => elements.isInSight(card),
    });
  }

  /** A click that was held while the code loaded comes with no pointer. */
  function isTap(): boolean {
    return pointerType ? pointerType === 'touch' : matchMedia('(hover: none)').matches;
  }

  function addsToSelection(event: MouseEvent): boolean {
    return event.shiftKey || event.metaKey || event.ctrlKey || selection.picking;
  }

  function onfocusin(): void {
    if (!selected) selection.ids = [card.id];
  }

  function onclick(event: MouseEvent): void {
    if (isInside(event.target, 'button, input, textarea, [role="menu"]') || renaming) return;
    // A tap beside an open menu only closes it, which the menu does after this click.
    if (isTap() && openMenus.size > 0) return;
    if (event.shiftKey) selection.extendTo(card);
    else if (addsToSelection(event)) selection.toggle(card.id);
    else if (isTap() || navigation.openCardId || !isInside(event.target, '[data-title]')) {
      navigation.openCard(card);
    } else editing.rename(card, caretAt(event));
  }

  function onmousedown(event: MouseEvent): void {
    if (isInside(event.target, 'textarea')) return;
    // Taking the focus would close an editor, which may move this card from under the pointer.
    if (editing.hasCaret) return event.preventDefault();
    if (isInside(event.target, 'button')) return;
    // It would also select this card alone.
    if (addsToSelection(event) || renaming) event.preventDefault();
  }

  function oncontextmenu(event: MouseEvent): void {
    // A long press belongs to dragging, and a text field to the browser's own menu.
    if (pointerType === 'touch' || renaming) return;
    event.preventDefault();
    menu.open();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events (a card holds a menu, so it cannot be a button; its keys are commands) -->
<article
  class={{ selected, open, dimmed: dimmed && !renaming, picking: selection.picking }}
  data-card={card.id}
  data-dimmed={dimmed || undefined}
  data-unseen={unseen && ''}
  tabindex="0"
  aria-label={card.title}
  aria-describedby={unseen && `unseen-${card.id}`}
  aria-current={selected || undefined}
  {onfocusin}
  onpointerdown={(event) => (pointerType = event.pointerType)}
  {onmousedown}
  {onclick}
  {oncontextmenu}
  {@attach register}
>
  <CardFace {card} editor={renaming ? titleEditor : undefined}>
    {#snippet picker()}<AssigneePicker {card} />{/snippet}
  </CardFace>
  <CardMenu {card} tabindex={selected ? 0 : -1} bind:this={menu} />
  <DoneBox {card} tabindex={selected ? 0 : -1} />
  {#if unseen}{@render unseenMark(unseen, `unseen-${card.id}`)}{/if}
  <CardMarks cardId={card.id} />
</article>

<style>
  article {
    position: relative;
    border-radius: var(--radius-card);
    outline: none;
    cursor: pointer;
    user-select: none;
    -webkit-touch-callout: none;
  }

  article > :global(button) {
    --control: 26px;
    position: absolute;
    top: 9px;
    right: 7px;
  }

  @media (pointer: coarse) {
    article > :global(button) {
      --control: 44px;
      top: 0;
      right: 0;
    }
  }

  /* While several are being picked, the whole card takes the tap. */
  .picking :global(:is(input, .picker)) {
    pointer-events: none;
  }

  article :global(.nobody) {
    opacity: 0;
    pointer-events: none;
  }

  @media (hover: hover) {
    /* A card with only a title has no room for it. */
    article:is(:hover, :focus-within) :global(.facts + * > .nobody) {
      opacity: 1;
      pointer-events: auto;
    }

    article:not(:hover, :focus-within) > :global(input) {
      opacity: 0;
    }

    article:hover {
      box-shadow: var(--shadow-hover);
    }

    article :global([data-title]) {
      cursor: text;
    }

    article:not(:hover, :focus-within) > :global(button) {
      --muted: transparent;
    }
  }

  .open {
    --card-fill: var(--accent-wash);
  }

  article:is(.selected, :focus-visible) {
    box-shadow: var(--ring);
  }

  /* All text turns to ink before it fades, so that even a dimmed card can be read. */
  .dimmed > :global(.face) {
    --card-fill: transparent;
    --card-faint: var(--ink);
    --edge-strength: 30%;
    --tag-fill: transparent;
    --tag-text: var(--ink);
    --avatar-fill: transparent;
    --avatar-text: var(--ink);
    opacity: 0.62;
  }

  @media (forced-colors: active) {
    .selected {
      outline: 2px solid Highlight;
    }
  }
</style>
