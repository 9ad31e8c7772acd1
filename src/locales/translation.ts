/** The same keys as a part of the English catalogue, in another language. A missing key does not compile. */
export type Translation<Tree> = { [Key in keyof Tree]: Tree[Key] extends string ? string : Translation<Tree[Key]> };
