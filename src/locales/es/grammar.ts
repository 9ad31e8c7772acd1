/** One o’clock is singular, and a message is given its time as text: "a las 2:00", but "a la 1:00". */
export function withHourArticle(text: string): string {
  return text.replace(/\blas(?= 0?1[:.]\d\d)/, 'la');
}
