import { OnDemand } from '$lib/ui/on-demand.svelte';

/** The open card. The board's page draws it, and `Overlays` fetches it. */
export const panel = new OnDemand(() => import('$lib/card/CardPanel.svelte'));
