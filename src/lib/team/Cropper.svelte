<!-- Adds the field `crop` to its form. Drag or arrows to move; pinch, wheel, + and - or slide to zoom. -->
<script lang="ts">
  import { ZoomIn, ZoomOut } from '@lucide/icons';
  import Icon from '$lib/ui/Icon.svelte';
  import { Framing, MOST_ZOOM } from './framing';
  import { formatCrop } from './photo-rules';

  const CIRCLE_PX = 208;
  const STEP = 0.05;
  const KEYS: Record<string, (framing: Framing) => Framing> = {
    ArrowLeft: (framing) => framing.slide(-STEP, 0),
    ArrowRight: (framing) => framing.slide(STEP, 0),
    ArrowUp: (framing) => framing.slide(0, -STEP),
    ArrowDown: (framing) => framing.slide(0, STEP),
    '+': (framing) => framing.zoomTo(framing.zoom + 0.2),
    '=': (framing) => framing.zoomTo(framing.zoom + 0.2),
    '-': (framing) => framing.zoomTo(framing.zoom - 0.2),
  };

  const { url, aspect }: { url: string; aspect: number } = $props();
  const hintId = $props.id();

  let framing = $derived(new Framing(aspect));
  const { left, top, width, height } = $derived(framing.crop);

  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  const fingers = new Map<number, PointerEvent>();

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
  }

  function onpointermove(event: PointerEvent): void {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    fingers.set(event.pointerId, event);
    // Each of two fingers moves their midpoint half as far as itself.
    const scale = CIRCLE_PX * fingers.size;
    framing = framing.slide((event.x - last.x) / scale, (event.y - last.y) / scale);

    const other = [...fingers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (!other) return;
    const spread = ({ x, y }: PointerEvent): number => Math.hypot(x - other.x, y - other.y) || 1;
    framing = framing.zoomTo((framing.zoom * spread(event)) / spread(last));
  }

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    framing = framing.zoomTo(framing.zoom * Math.exp(-event.deltaY / 400));
  }

  function onkeydown(event: KeyboardEvent): void {
    const adjust = KEYS[event.key];
    if (!adjust || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    framing = adjust(framing);
  }
</script>

<div class="cropper">
  <!-- A surface with its own keys is what the role "application" is for. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="stage"
    role="application"
    aria-label="Crop"
    aria-describedby={hintId}
    tabindex="0"
    {onpointerdown}
    {onpointermove}
    onlostpointercapture={({ pointerId }) => fingers.delete(pointerId)}
    {onwheel}
    {onkeydown}
  >
    <div class="circle" style:width="{CIRCLE_PX}px">
      <img
        src={url}
        alt=""
        draggable="false"
        style:width="{100 / width}%"
        style:height="{100 / height}%"
        style:translate="{-100 * left}% {-100 * top}%"
      />
    </div>
  </div>
  <div class="zoom">
    <Icon icon={ZoomOut} size={16} />
    <input
      type="range"
      aria-label="Zoom"
      min="1"
      max={MOST_ZOOM}
      step="0.05"
      bind:value={() => framing.zoom, (zoom) => (framing = framing.zoomTo(zoom))}
    />
    <Icon icon={ZoomIn} size={16} />
  </div>
  <p class="hint" id={hintId}>
    Drag the photo into place<span class="keys">, or use the arrow keys</span>.
  </p>
  <input type="hidden" name="crop" value={formatCrop(framing.crop)} />
</div>

<style>
  .cropper {
    display: grid;
    gap: 6px;
    animation: fade-in var(--settle);
  }

  .stage {
    display: grid;
    place-content: center;
    height: 256px;
    overflow: hidden;
    border-radius: var(--radius-card);
    background: var(--matte);
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .stage:active {
    cursor: grabbing;
  }

  .circle {
    position: relative;
    aspect-ratio: 1;
  }

  img {
    position: absolute;
    pointer-events: none;
  }

  .circle::after {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--on-matte),
      0 0 0 400px color-mix(in srgb, var(--matte) 62%, transparent);
    content: '';
  }

  .zoom {
    display: flex;
    align-items: center;
    gap: 10px;
    color: var(--muted);
  }

  .zoom input {
    flex: 1;
    min-width: 0;
    height: var(--control);
    margin: 0;
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
