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
Set TypingSpeed 280ms

# A state folder of its own keeps your saved game out of it, and safe.
Hide
Type@1ms "XDG_STATE_HOME=$(mktemp -d) target/release/morpion --lang en"
Type@1ms " --names Ada,Bob --wins 3 --score 2,2,0 --first 1"
Enter
Wait+Screen /q quit/
Show

# Two friends play the last round of a match.
Sleep 1s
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
Sleep 2.8s

# They look back, and the coach shows the move that lost it.
Left@450ms 3
Type "a"
Sleep 3s
Right
Sleep 1.3s

# Three marks each.
Type "m"
Down
Right
Sleep 700ms
Enter
Sleep 900ms
Enter
Type@480ms "142597386"
Sleep 1.5s
