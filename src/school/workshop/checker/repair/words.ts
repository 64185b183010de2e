import { messageNamed, phrases, type Message } from '../../messages/message.js';

/**
 * Each slip, explained. Backticks mark code. `old` is what the learner wrote, and `new` is what
 * goes in its place. The part of a name after `slip.`, and before any other dot, is the
 * name of the mistake in a result.
 */
export const SLIPS = {
  // Code that cannot be read.
  'slip.curled-quote':
    'The `{old}` is a curled quote, which JavaScript cannot read. Use a straight one, `\'` or `"`, at both ends.',
  'slip.wide-character':
    'The `{old}` is a full-width character, which JavaScript cannot read. Switch your keyboard to English, and type `{new}`.',
  'slip.odd-sign':
    'JavaScript cannot read the sign `{old}`. Use `-` for minus, `*` for times, `/` to divide, and `<=` or `>=` to compare.',
  'slip.pasted-wrapper.fence':
    'The three backticks come from where this was copied, and are not JavaScript. Delete them, and any text outside them.',
  'slip.pasted-wrapper.tag':
    '`{old}` is HTML. This editor takes only the JavaScript, so delete the tags.',
  'slip.pasted-wrapper.export':
    '`{old}` is not needed here, and stops the code from running. Delete that word.',
  'slip.pasted-wrapper.entity':
    '`{old}` is how a web page stores the sign `{new}`. Type the sign itself.',
  'slip.pasted-wrapper.nested':
    'This `{name}` is inside another function called `{name}`, so it never runs. Keep only one of them.',
  'slip.pasted-wrapper.inside':
    '`{name}` is inside another function, where the game cannot find it. Close the other one with `}` first.',
  'slip.pasted-wrapper.twice':
    'There are two functions called `{name}`, and only this last one counts. Delete it.',
  'slip.pasted-wrapper.setup':
    'This line sets up a web page, which the workshop does for you. It calls your function, and gives it all that it needs. Delete the setup.',
  'slip.pasted-wrapper.prose':
    'These sentences come from a chat assistant or a web page, and are not JavaScript. Delete all the text before and after the code.',
  'slip.colon-assignment':
    'A `:` gives a value only between the braces of an object. Here, store the value with `=`.',
  'slip.foreign-comment': 'In JavaScript a comment begins with `//`, and not with `{old}`.',
  'slip.word-operator':
    'JavaScript does not know the word `{old}`. It writes `&&` for and, `||` for or, `!` for not, and `%` for a remainder.',
  'slip.foreign-word': '`{old}` comes from another language. JavaScript writes `{new}`.',
  'slip.foreign-word.power':
    'In JavaScript `^` does not raise to a power. Write `**`, or multiply the number by itself.',
  'slip.type-name': 'JavaScript does not name types, so leave out `{old}`.',
  'slip.declared-property':
    '`{old}` makes a new variable, but this is a property that already exists. Leave `{old}` out.',
  'slip.declared-call':
    'The word `function` begins a new function. To call `{name}`, which exists already, leave that word out.',
  'slip.declared-twice':
    'This name has been declared already. To change its value, leave out `{old}`.',
  'slip.declared-twice.hides':
    '`{old}` makes a new variable here, which hides the one outside. To change that one, leave out `{old}`.',
  'slip.declared-twice.function':
    'This variable has the name of the function `{old}`, and so hides it. Give the variable another name.',
  'slip.miswritten-operator':
    'JavaScript does not read `{old}` as you mean it. It is written `{new}`.',
  'slip.miswritten-operator.sum':
    'You have written `{old}`, which only stores. To change the old value, the sign comes first: `{new}`.',
  'slip.else-condition': '`else` takes no condition of its own. For another test, write `else if`.',
  'slip.object-syntax.colon':
    'Inside an object, a name and its value are joined by `:`, and not by `=`.',
  'slip.object-syntax.comma':
    'Inside an object, the parts are separated by commas, and not by semicolons.',
  'slip.object-syntax.braces':
    'These names and values make one object, so they need `{` and `}` around them.',
  'slip.loop-commas':
    'The three parts of a `for` loop are separated by semicolons, and not by commas.',
  'slip.missing-keyword': 'A function begins with the word `function`, before its name.',
  'slip.unfinished': 'Nothing comes after this `{old}`. Write the value that belongs there.',
  'slip.unclosed-quote':
    'A quote on this line is never closed. Text begins and ends with the same kind of quote.',
  'slip.unclosed-bracket':
    'The `{old}` on this line is never closed. Add a `{new}` where its part ends.',
  'slip.unopened-bracket': 'This `{old}` has nothing to close. Delete it.',
  'slip.unopened-bracket.after': 'An opening `{new}` is missing after `{old}`.',
  'slip.stray-mark': 'This `{old}` does not belong here. Delete it.',
  'slip.wrong-mark': 'This `{old}` should be a `{new}`.',
  'slip.missing-mark': 'A `{new}` is missing after `{old}`.',
  'slip.missing-operator': 'JavaScript writes times as `*`, and not as `x`.',
  'slip.missing-operator.after':
    'Something must join `{old}` to what follows it. The missing sign is `{new}`.',
  'slip.missing-operator.bracket':
    'Brackets directly after `{old}` try to call it, as if it were a function. To multiply, put `*` between them.',
  'slip.not-code':
    'This line is not JavaScript. Delete it, or put `//` in front to make it a comment.',
  'slip.missing-parentheses':
    'The whole condition must stand inside one pair of round brackets, as in `if (a > b && c > d)`.',
  'slip.missing-parentheses.loop':
    'JavaScript writes this loop with round brackets and `of`, as in `for (const item of list)`.',
  'slip.missing-parentheses.not':
    '`!` reverses only the value just after it. To reverse a comparison, put it in brackets first.',
  'slip.missing-parentheses.logic':
    '`&&` is calculated before `||`. Put brackets around the two tests that `||` joins.',
  'slip.missing-parentheses.sum':
    '`*` and `/` are calculated before `+` and `-`. Put brackets around `{old}`.',

  // Names.
  'slip.misspelled': 'There is no `{old}`. Did you mean `{new}`?',
  'slip.misspelled.capitals': 'There is no `{old}`, and capitals matter. Did you mean `{new}`?',
  'slip.misspelled.twin': '`{old}` is a function. The number is `{new}`, in capitals.',
  'slip.misspelled.twin.number': '`{old}` is a number. The function is `{new}`, in small letters.',
  'slip.misspelled.property': 'The game does not use `{old}`. Its name for this is `{new}`.',
  'slip.misspelled.color': 'There is no color `{old}`. Did you mean `{new}`?',
  'slip.renamed': 'There is no `{old}` here. Your own code calls it `{new}`, so use that name.',
  'slip.unknown-name': 'There is no `{old}` here. This needs {meaning}, which is `{new}`.',
  'slip.unknown-name.number': 'There is no `{old}` here. Put a number in its place.',
  'slip.unknown-name.function':
    'There is no function called `{old}`. The one that does this job is `{new}`.',
  'slip.unknown-name.synonym': 'There is no `{old}`. In this game, that is `{new}`.',
  'slip.key-name.constant':
    '`{old}` comes from another library. Here a key has a name in quotes, so test `{new}`.',
  'slip.hides-function':
    'This `{name}` hides the one from its own step. Delete it here, with any other function that belongs to another step.',
  'slip.missing-call.helper':
    '`{name}` is written, but nothing calls it, so it never runs. Add `{call}` inside your main function.',
  'slip.missing-owner': 'There is no `{old}` by itself. Did you mean `{new}`?',
  'slip.extra-owner': 'There is no `{old}` here. Write just `{new}`.',
  'slip.wrong-owner': 'There is no `{old}`. It belongs to something else, so write `{new}`.',
  'slip.wrong-owner.this':
    '`this` means nothing in a plain function. Use `{new}`, which the function is given.',
  'slip.missing-quotes':
    "There is no variable called `{old}`. If you mean the word itself, put it in quotes: `'{old}'`.",
  'slip.extra-quotes':
    'In quotes, `{old}` is only text. For the value itself, leave the quotes out.',
  'slip.plain-quotes':
    'A value is put into text with `${…}` only between backticks. In plain quotes it stays as it is typed.',
  'slip.key-name':
    '`{owner}` is never `{old}`. Its name for that key is `{new}`, with exactly those capitals.',
  'slip.key-name.key':
    "For the space bar, `{owner}` is a space, `' '`. It is the event's `code` that is `'Space'`.",
  'slip.key-name.property':
    "The event's `{old}` never has the value that you compare it with. Its `{new}` does.",
  'slip.wrong-parameters':
    'The game calls `{name}({new})`, with those values in that order. The first line of your function must take them in the same way.',
  'slip.misnamed-function':
    'You have `{old}`, but the game calls `{new}`. Spell it exactly like that, with the same capitals.',
  'slip.no-function':
    'These lines are not inside a function, so the game cannot call them. Put `function {name}({parameters}) {` above them, and `}` below.',
  'slip.own-call':
    'This line calls `{name}` at once, without the values that it needs. The game calls it for you, so delete the line.',

  // Code that runs, and means something else.
  'slip.stray-semicolon':
    'The `;` directly after the condition ends the statement, so the lines below it always run, and only once. Delete it.',
  'slip.stray-semicolon.else':
    'The `;` before `else` ends the `if`, and leaves `else` on its own. Delete it.',
  'slip.missing-braces':
    'Without braces, this `{old}` controls only one statement, however the rest are indented. Put `{` and `}` around all that belong to it.',
  'slip.return-alone':
    '`return` on a line of its own returns nothing. Begin its value on the same line.',
  'slip.backward-assignment':
    '`=` stores the value on its right in the place on its left. These two are in the wrong order.',
  'slip.foreign-word.in':
    'In JavaScript `in` does not look for a value in a list. Use `includes`, or compare with each value.',
  'slip.missing-quotes.color': "A color is text, so it needs quotes: `'{old}'`.",
  'slip.missing-argument.call':
    'This call leaves out something that `{name}` needs. Write `{name}({parameters})`.',
  'slip.missing-return': 'This value is calculated, and then not used. Give it back with `return`.',
  'slip.missing-call':
    '`{old}` only names the function. To call it, put round brackets after it, with any values that it needs.',
  'slip.called-setting': '`{old}` is a setting, not a function. Give it a value with `=`.',
  'slip.called-value': '`{old}` is a value, not a function, so leave out the `()`.',
  'slip.assignment-in-test':
    'A single `=` stores a value, and does not test it. To compare, write `===`.',
  'slip.comparison-as-statement':
    '`{old}` only compares, and changes nothing. To store a value, write a single `=`.',
  'slip.unused-result':
    '`{old}` gives back a new value, which this line does not keep. Store it in `{new}`.',
  'slip.unused-result.sum':
    'This line calculates a value, and does not store it. To change the value, write `{new}` in place of `{old}`.',
  'slip.unused-result.increment':
    '`++` gives back the old value, and `=` then stores that again. Use `++` by itself.',
  'slip.unused-result.test':
    '`{old}` only answers true or false, and this line does not use the answer. Use it to set `game.lost`.',
  'slip.stored-result':
    '`{old}` changes the list itself, and does not give the list back. Call it without the `=`.',
  'slip.chained-comparison':
    'JavaScript cannot put comparisons in a row as in `a < b < c`. Write two, joined by `&&`.',
  'slip.half-comparison':
    'Each side of `&&` or `||` must be a whole comparison, so name the value again.',
  'slip.half-comparison.value':
    '`{old}` by itself is not a test. Each side of `||` or `&&` needs a whole comparison, as in `a === b || a === c`.',
  'slip.bare-remainder':
    '`%` gives the remainder, which counts as true whenever it is not 0. Compare it with 0.',
  'slip.for-in':
    'A loop with `in` gives the positions 0, 1, 2. For the pipes themselves, write `of`.',
  'slip.for-in.of':
    'A loop with `of` gives the pipes themselves, and not their positions. Use the variable as the pipe, or write `in`.',
  'slip.growing-list':
    '`{old}` is inside a loop over that same list, so the loop never reaches its end. Add the new pipe after the loop.',
  'slip.whole-list':
    '`{old}` is the list of all the pipes, so it has no `{name}`. Take each pipe in turn, inside `for (const pipe of game.pipes)` and its braces.',
  'slip.whole-list.sum':
    '`+=` turns a list into text. To add an item to the list, give it to `{old}.push`.',
  'slip.whole-object':
    '`{old}` is a whole object, and not a number. Name the number in it that you mean, as in `{new}`.',
  'slip.decimal-comma':
    'In `{old}` the comma separates two numbers. A decimal number is written with a dot.',

  // One thing for its neighbor.
  'slip.boundary':
    '`{old}` is also true when the two sides are equal. Here they must not be, so leave out its `=`.',
  'slip.boundary.include':
    '`{old}` is false when the two sides are equal. Here that case must count too, so add an `=`.',
  'slip.boundary.length': 'A list counts its items from 0, so the last one is at `{old}` minus 1.',
  'slip.wrong-comparison': 'The comparison `{old}` is the opposite of what it should be.',
  'slip.exact-comparison':
    'Things move in small jumps, so they are almost never exactly equal. Ask which is the greater, in place of `{old}`.',
  'slip.and-for-or':
    '`&&` is true only when both sides are. Here either one is enough, which is written `||`.',
  'slip.and-for-or.grouped':
    '`&&` is true only when both sides are. Of these last two tests either one is enough, so join them with `||`, inside brackets of their own.',
  'slip.or-for-and': '`||` is true when either side is. Here both must be, which is written `&&`.',
  'slip.wrong-sign': 'The `{old}` changes the value in the wrong direction.',
  'slip.wrong-sign.extra':
    'The minus in `{old}` reverses the value, and it has the right sign without that.',
  'slip.wrong-operator': '`{old}` is the wrong operation here. It should be `{new}`.',
  'slip.wrong-operator.remainder': '`/` divides. What is left over after dividing is given by `%`.',
  'slip.replaces-value':
    '`=` replaces the old value. Here it must be changed by this much, as `{new}` does.',
  'slip.keeps-value':
    '`{old}` uses the old value. Here the old value must not count, so store the new one with `=`.',
  'slip.wrong-truth': 'This `{old}` is the opposite of what it should be.',
  'slip.negation':
    'This asks whether `{old}` is true, and it should ask whether it is not. A `!` in front reverses it.',
  'slip.negation.extra': 'The `!` reverses this test, so it asks the opposite of what you need.',
  'slip.negation.condition': 'This test is true exactly when it should be false. Reverse it.',
  'slip.wrong-keyword.if':
    '`if` runs its lines once at most. To repeat them for as long as the test is true, use `while`.',
  'slip.wrong-keyword.while':
    '`while` repeats for as long as its test is true, and nothing inside it changes that. To do it once, use `if`.',
  'slip.wrong-keyword.const':
    'A `const` can never be given a new value. Declare this one with `let`.',
  'slip.wrong-keyword.break':
    '`{old}` works only directly inside a loop. To leave a function, use `return`.',
  'slip.wrong-method': '`{old}` does not do this job. Use `{new}`.',
  'slip.wrong-method.extreme':
    '`Math.max` gives the larger of its numbers, and `Math.min` the smaller. You need the other one.',
  'slip.wrong-method.floor':
    '`{old}` can round up, to a step that is not yet due. `floor` always rounds down.',
  'slip.wrong-method.some':
    '`{old}` does not answer whether any one of the pipes passes the test. `some` does.',
  'slip.wrong-method.shift':
    '`pop` takes the last item of a list, which is the newest pipe. `shift` takes the first.',
  'slip.wrong-order': '`{old}` and `{new}` are in the wrong order.',
  'slip.missing-argument': 'This call of `{name}` is missing a value. It also needs `{new}`.',
  'slip.wrong-value': 'In place of `{old}`, this needs {meaning}, which is `{new}`.',
  'slip.wrong-value.number': 'In place of `{old}`, this needs `{new}`.',
  'slip.missing-factor':
    '`{old}` is an amount for a whole second, and only `{new}` seconds have passed. Multiply it by `{new}`.',
  'slip.missing-size':
    '`{old}` gives only one edge. To get the opposite edge, also use {meaning}, `{new}`.',
  'slip.extra-term': 'The `{old}` does not belong in this calculation. Leave it out.',
  'slip.extra-test': 'The test `{old}` does not belong here. Leave it out.',
  'slip.extra-test.if': 'These lines must run whether or not `{old}` is true. Take the test away.',
  'slip.extra-else':
    'The lines after `else` are skipped whenever the test before it is true, but they must run then too.',
  'slip.extra-line': 'The line `{old}` does not belong here. Delete it.',
  'slip.wrong-place.out': '`{old}` is inside the braces of `{new}`, and belongs outside them.',
  'slip.wrong-place.in': '`{old}` is outside the braces of `{new}`, and belongs inside them.',
  'slip.wrong-place.lasting':
    '`{old}` runs at every call, so the value never lasts. Move it above the function.',
} as const;
export const slip = phrases(SLIPS);

export type Slip = keyof typeof SLIPS extends `slip.${infer Name}` ? Name : never;

/** What each of our names stands for. */
export const meaning = phrases({
  'meaning.WIDTH': "the canvas's width",
  'meaning.HEIGHT': "the canvas's height",
  'meaning.BIRD_X': "the bird's left edge",
  'meaning.BIRD_SIZE': "the bird's size",
  'meaning.PIPE_WIDTH': "a pipe's width",
  'meaning.GAP_TOP': "the gap's top",
  'meaning.GAP_BOTTOM': "the gap's bottom",
  'meaning.GRAVITY': 'the pull of gravity',
  'meaning.FLAP_VELOCITY': 'the velocity of a flap',
  'meaning.PIPE_SPEED': "the pipes' speed",
  'meaning.SPAWN_TICKS': 'the ticks between two pipes',
  'meaning.STEP': 'the length of one step',
  'meaning.dt': 'the time that has passed',
  'meaning.seconds': 'the time since the last frame',
  'meaning.game': 'the whole game',
  'meaning.pipe': 'one pipe',
  'meaning.game.bird': 'the bird',
  'meaning.game.pipes': 'the list of pipes',
  'meaning.game.tick': 'the count of ticks',
  'meaning.game.score': "the game's own score",
  'meaning.game.lost': 'whether the game is lost',
  'meaning.game.owed': 'the time that is owed',
  'meaning.game.bird.y': "the bird's top edge",
  'meaning.bird.y': "the bird's top edge",
  'meaning.bird.velocity': "the bird's own velocity",
  'meaning.pipe.x': "the pipe's left edge",
  'meaning.pipe.gapTop': "the top of the pipe's gap",
  'meaning.pipe.gapBottom': "the bottom of the pipe's gap",
  'meaning.pipe.passed': "this pipe's own flag",
  'meaning.event.code': "the key's name",
  'meaning.event.repeat': 'whether the key is being held',
});

/** Null for a plain number. */
export const meaningOf = (name: string): Message | null => messageNamed(`meaning.${name}`);
