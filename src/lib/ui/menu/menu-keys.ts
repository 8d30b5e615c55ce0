import { allItems, type MenuGroups, type MenuItem } from './menu';
import { shortcutsFor } from '../shortcut';

/** Makes a menu's handler for keys, which must hear them before its items and its typeahead do. */
export function menuKeys(
  groups: MenuGroups,
  close: (chosen?: MenuItem) => void,
): (event: KeyboardEvent) => void {
  return (event) => {
    const pressed = shortcutsFor(event);
    const chosen = allItems(groups).find(({ keys }) => keys?.some((key) => pressed.includes(key)));
    // bits-ui leaves by Tab only from a trigger of its own.
    if (!chosen && event.key !== 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    close(chosen);
  };
}
