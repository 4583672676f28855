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
Set TypingSpeed 210ms

# A state folder of its own keeps your saved games out of the recording, and safe.
Hide
Type@1ms "XDG_STATE_HOME=$(mktemp -d) target/release/morpion --lang en"
Type@1ms " --names Ada,Bob --wins 3 --score 2,2,0 --first 1"
Enter
Wait+Screen /q quit/
Show

# Two friends play the last round of a match: cells 1, 5, 9, 3, 7, 4 and 8.
Sleep 1s
Up
Left
Enter
Down
Right
Enter
Down
Right
Enter
Up 2
Enter
Down 2
Left 2
Enter
Up
Enter
Down
Right
Enter
Sleep 2.8s

# They look back to the fork, and the coach shows the move that allowed it.
Left@600ms 3
Sleep 2.6s
Type "a"
Sleep 3.6s

# The first puzzle, whose answer is cell 7.
Type "m"
Sleep 500ms
Left
Sleep 800ms
Enter
Sleep 2.4s
Down
Left
Enter
Sleep 2.4s
