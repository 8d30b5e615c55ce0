export interface Option {
  readonly value: string;
  readonly label: string;
}

/** Something that a file leaves open, put to the person who is importing it. */
export interface Question {
  readonly key: string;
  readonly text: string;
  readonly options: readonly Option[];
  /** Missing until it is given, where no assumption is safe. */
  readonly answer: string | undefined;
  /** The import waits for it. */
  readonly required: boolean;
}

export type Answers = Readonly<Record<string, string>>;

type Wording = Pick<Question, 'text' | 'options'> & { readonly assumed?: string };

/** Collects the questions that one reading of a file raises, each once, and supplies the answers. */
export class Questions {
  readonly #asked = new Map<string, Question>();
  readonly answers: Answers;

  constructor(answers: Answers) {
    this.answers = answers;
  }

  get asked(): Question[] {
    return [...this.#asked.values()];
  }

  ask(key: string, word: () => Wording): string | undefined {
    const known = this.#asked.get(key);
    if (known) return known.answer;
    const { text, options, assumed } = word();
    const answer = options.find(({ value }) => value === this.answers[key])?.value ?? assumed;
    this.#asked.set(key, { key, text, options, answer, required: assumed === undefined });
    return answer;
  }
}
