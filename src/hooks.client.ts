import type { ClientInit } from '@sveltejs/kit';
import { guardGestures } from '$lib/ui/gesture';
import { followVisibleArea } from '$lib/ui/visible-area';

export const init: ClientInit = () => {
  guardGestures();
  followVisibleArea();
};
