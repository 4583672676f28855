# The README's recording. From the top of the project, with vhs installed:
#
#     cargo build --release && vhs assets/demo.tape

Output assets/demo.gif

Set FontFamily "DejaVu Sans Mono"
Set FontSize 18
Set LetterSpacing 0
Set Width 940
Set Height 570
Set Padding 20
Set Framerate 20
Set Theme "Catppuccin Mocha"
Set TypingSpeed 330ms

Hide
Type@1ms "target/release/morpion --lang en --first 1 --seed 1"
Enter
Wait+Screen /q quit/
Show

# Two friends play a round.
Sleep 1.2s
Enter
Up
Enter
Left
Enter
Down 2
Right 2
Enter
Left 2
Enter
Up
Enter
Up
Right 2
Enter
Sleep 2s

# The coach names the losing move, and goes back to it.
Type "a"
Sleep 2.5s
Type "t"
Sleep 2.5s
Type "a"

# Five in a row, against the computer.
Type "m"
Sleep 500ms
Left
Down
Left
Sleep 700ms
Enter
Sleep 700ms
Enter
Sleep 500ms
Enter
Wait+Screen /computer plays/
Down
Left
Enter
Wait+Screen /computer plays/
Type "i"
Wait+Screen /Hint/
Sleep 1.5s
Enter
Wait+Screen /computer plays/
Sleep 2s
