import { authAction } from '$lib/server/form-actions';
import { requestLink } from '$lib/server/auth/link-request';
import type { Actions } from './$types';

export const actions = {
  default: authAction((event, form) => requestLink(event, form, 'reset')),
} satisfies Actions;
