-- Text without case, accents or vowel marks, for search. Twin: src/lib/model/fold.ts.
create or replace function private.fold(raw text) returns text
language plpgsql immutable strict set search_path = '' as $$
declare
  marks constant text := '[\u00ad\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7'
    '\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed]';
  bare text := lower(regexp_replace(normalize(raw, nfkd), marks, '', 'g'));
begin
  -- These have no decomposed form. The last four are Arabic's and Persian's variant letters.
  bare := translate(
    bare, 'øłđðħıς‘’' || u&'\0671\0649\06cc\06a9', 'olddhiσ''''' || u&'\0627\064a\064a\0643'
  );
  return replace(replace(replace(bare, 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe');
end $$;

-- The new folding only goes further than the old, so it can start from the old one's results.
update private.card_words set title = private.fold(title), words = private.fold(words)
where words <> private.fold(words);
