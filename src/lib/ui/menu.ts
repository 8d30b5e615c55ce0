import { createContext } from 'svelte';
import type { Member } from '$lib/model/member';
import { OnDemand } from './on-demand.svelte';

export interface MenuItem {
  readonly title: string;
  readonly keys?: readonly string[];
  /** Drawn before the title: a member's avatar, or a dot of this CSS colour. */
  readonly mark?: Member | string;
  readonly danger?: boolean;
  /** Set on items that are a choice among others. */
  readonly checked?: boolean;
  readonly run?: () => void;
  /** Makes it a submenu. */
  readonly groups?: MenuGroups;
}

/** A line is drawn between groups. */
export type MenuGroups = readonly (readonly MenuItem[])[];

/** The buttons whose menus are open. */
export const [getOpenMenus, setOpenMenus] = createContext<Set<HTMLElement>>();

export const menuPopup = new OnDemand(() => import('./MenuPopup.svelte'));
