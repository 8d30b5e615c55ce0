import type { Config } from './config';

interface Option {
  /** What its value is called in the help. An option without one is a switch. */
  value?: string;
  repeats?: boolean;
  about: string;
}

export interface Input {
  config: Config;
  operand: string;
  options: Record<string, string | boolean | (string | boolean)[] | undefined>;
}

export interface Command {
  about: string;
  operand?: { name: string; optional?: boolean };
  options?: Record<string, Option>;
  /** Each loads its own code, so that a server holds none of the others'. */
  load(): Promise<{ run(input: Input): Promise<void> }>;
}

export const COMMANDS: Record<string, Command> = {
  start: {
    about: 'Serve the board',
    load: () => import('./commands/start'),
  },
  setup: {
    about: 'Name the team and invite its first members; asks for what is not given',
    options: {
      name: { value: 'team', about: "The team's name" },
      member: { value: 'email', repeats: true, about: 'Someone to invite; give it once for each' },
      'keep-starting': { about: 'Keep the starting cards and people' },
      'clear-starting': { about: 'Remove the starting cards and people' },
    },
    load: () => import('./commands/setup'),
  },
  invite: {
    about: 'Put someone on the team and mail them an invitation',
    operand: { name: 'email' },
    load: () => import('./commands/invite'),
  },
  link: {
    about: 'Print a one-time sign-in link, and mail nothing',
    operand: { name: 'email' },
    load: () => import('./commands/link'),
  },
  doctor: {
    about: 'Check Supabase and the mail server, and say how to fix what is wrong',
    load: () => import('./commands/doctor'),
  },
  backup: {
    about: 'Save the cards, their history, the team and its photos to one file',
    operand: { name: 'file', optional: true },
    load: () => import('./commands/backup'),
  },
  restore: {
    about: 'Replace the board with a backup, after asking',
    operand: { name: 'file' },
    options: { yes: { about: 'Do not ask' } },
    load: () => import('./commands/restore'),
  },
};
