//! Words that never vary, a row each: a name, the English, then the French.

/// Makes an enum of the names, so that a row cannot lack a language.
macro_rules! phrases {
    ($($name:ident: $english:literal, $french:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase {
            $($name,)*
        }

        pub(super) const ENGLISH: &[&str] = &[$($english,)*];
        pub(super) const FRENCH: &[&str] = &[$($french,)*];
    };
}

phrases! {
    // The board and its status line.
    Draws: "Draws", "Nuls";
    WhyItFades: "Three marks each: the faded one vanishes with its player's next move.",
        "Trois marques chacun : celle qui pâlit disparaît au prochain coup de son camp.";
    StillThere: "Its mark is still there for this move.", "Sa marque est encore là pour ce coup.";
    MoveTakenBack: "Move taken back", "Coup annulé";
    Practice: "Practice", "Entraînement";
    CountsForNobody: "This practice counts for nobody.", "Cet entraînement ne compte pas.";
    MatchPointForBoth: "Match point for both.", "Manche décisive.";
    WindowTooSmall: "Window too small.", "Fenêtre trop petite.";

    // The coach.
    Thinking: "The coach is thinking...", "L'entraîneur réfléchit...";
    HintHeading: "Hint", "Indice";
    Legend: "+N win in N, -N loss, = draw", "+N gagne en N, -N perd, = match nul";
    Unproved: "worth a try, not proved", "piste à explorer";
    NoMistake: "Nobody made a mistake.", "Personne n'a fait d'erreur.";
    NoMistakeProved: "No mistake could be proved.", "Aucune erreur n'a pu être prouvée.";
    LostFromTheStart: "Against best play, this round was lost from the start.",
        "Face à un jeu parfait, cette manche était perdue d'avance.";
    TheLine: "The line", "L'alignement";
    AlreadyInThatLine: "Already in that line", "Déjà dans cet alignement";
    TheThreat: "The threat", "La menace";
    TheThreats: "The threats", "Les menaces";
    TheFork: "The fork", "La double menace";
    ItForks: "It makes a fork.", "Ce coup crée une double menace.";
    AnyOtherLoses: "Any other move loses", "Tout autre coup perd";
    SomeLose: "Some moves lose", "Certains coups perdent";
    WinningReply: "Winning reply", "Riposte";
    MoveHeading: "Move", "Coup";
    SameFor: "The same goes for", "Même chose pour";

    // Line mode, and the last words.
    RowPrompt: "Row: ", "Ligne : ";
    ColumnPrompt: "Column: ", "Colonne : ";
    CellPrompt: "Cell: ", "Case : ";
    GamePrompt: "Game number: ", "Numéro de la partie : ";
    YesOrNoPrompt: "yes or no: ", "oui ou non : ";
    HowToPickAGame: "A number continues that game. To delete game 1, type delete 1.",
        "Un numéro reprend sa partie. Pour effacer la partie 1 : supprimer 1.";
    HowToDeleteThis: "To delete this one, type delete 1.", "Pour effacer celle-ci : supprimer 1.";
    Deleted: "The game is deleted.", "La partie est effacée.";
    NothingDeleted: "No game has that number.", "Aucune partie n'a ce numéro.";
    Kept: "The game is kept.", "La partie est gardée.";
    HowToTypeAMove: "Type a row and then a column, or both at once, as in: 2 3",
        "Un coup, c'est une ligne puis une colonne, ou les deux à la fois : 2 3";
    HowToTypeACell: "Type a cell's number: 1 is the top left, and they run row by row.",
        "Un coup, c'est un numéro de case : 1 en haut à gauche, puis ligne par ligne.";
    Commands: "At any prompt: undo, redo, hint, analyse, score, help, quit.",
        "À tout moment : annuler, rétablir, indice, analyse, score, aide, quitter.";
    BoardCommand: "board says where the marks are, and board 2 says row 2 alone.",
        "grille dit où sont les marques, et grille 2 ne dit que la ligne 2.";
    CardCommand: "card says how never to lose on 3x3.",
        "carte dit comment ne jamais perdre sur la grille 3x3.";
    ContinueCommand: "continue lists the other saved games.",
        "reprendre liste les autres parties enregistrées.";
    // These six follow a shell command.
    ListsTheOptions: "lists every option.", "liste toutes les options.";
    OpensThePuzzles: "opens the puzzles.", "ouvre les problèmes.";
    PlaysTheComputer: "plays the computer.", "affronte l'ordinateur.";
    PlaysAMatch: "plays a match.", "lance un match.";
    OpensTheLastGame: "opens the last one played.", "reprend la dernière partie jouée.";
    ReviewsTheRound: "reviews the round.", "analyse la manche.";
    SolvedPuzzles: "Solved puzzles", "Problèmes résolus";
    ReviewExists: "Until you move, analyse reviews the round that has just ended.",
        "Tant que vous n'avez pas joué, le mot analyse commente la manche précédente.";
    LastRound: "The round that has just ended:", "La manche qui vient de finir :";
    AnalysisStaysOn: "The analysis stays on for the new round. Type analyse to turn it off.",
        "L'analyse reste active pour la nouvelle manche. Le mot analyse l'arrête.";
    AnalysisOff: "The analysis is off.", "L'analyse est arrêtée.";
    PuzzleCommands: "skip goes to the next puzzle, and score lists those solved.",
        "passer mène au problème suivant, et score liste ceux qui sont résolus.";
    GridIsEmpty: "The grid is empty.", "La grille est vide.";
    WinningCells: "Winning cells", "Cases gagnantes";
    NextToVanish: "next to vanish", "prochaine marque à disparaître";
    Vanished: "vanished", "marque disparue";
    Returned: "back on the board", "marque revenue";
    BoardSize: "Board, in columns by rows", "Grille, en colonnes par lignes";
    ComputersLevel: "Computer's level", "Niveau de l'ordinateur";
    HelpExists: "Type help for the rules and the commands.",
        "Le mot aide donne les règles et les commandes.";
    ToTryAgain: "To try again from there:", "Pour réessayer à partir de là :";
    ItIsSaved: "This game is saved.", "Partie enregistrée.";
    ToResume: "To resume this game:", "Pour reprendre cette partie :";
    InputEnded: "the input ended before the game did.",
        "l'entrée s'est terminée avant la fin de la partie.";

    // Dialogs.
    HelpTitle: "How to play", "Comment jouer";
    AboutPuzzles: "To learn the game, press m and choose the puzzles.",
        "Pour apprendre à jouer, tapez m et choisissez les problèmes.";
    Scroll: "more", "suite";
    Close: "close", "fermer";
    Yes: "yes", "oui";
    No: "no", "non";
    Keep: "keep", "garder";
    AbandonQuestion: "Abandon this round?\nIt will count for nobody.",
        "Abandonner cette manche ?\nElle ne comptera pas.";
    NewMatchQuestion: "Start a new match?", "Commencer un autre match ?";
    StaysSaved: "This one stays saved:", "Celui-ci reste enregistré :";
    CouldNotBeSaved: "This one could not be saved:", "Celui-ci n'a pas pu être enregistré :";
    ChangedElsewhere: "Another window has changed or deleted this one:",
        "Une autre fenêtre a modifié ou effacé celui-ci :";
    FixingAName: "Only fixing a name?", "Juste un nom à corriger ?";
    ChangingSides: "Changing sides?", "Changement de camp ?";
    GoOnWith: "Press = to go on with", "Touche = pour continuer :";
    SetupTitle: "Set-up", "Réglages";
    Toss: "a toss", "au hasard";
    LanguageName: "English", "français";
    Apply: "apply", "valider";
    Cancel: "cancel", "annuler";
    ClearTheName: "clear the name", "effacer le nom";
    GamesTitle: "Continue", "Reprendre";
    JustNow: "just now", "à l'instant";
    Delete: "delete", "effacer";
    DeleteQuestion: "Delete this game?", "Effacer cette partie ?";
    SolvedStay: "Solved puzzles stay solved.", "Les problèmes restent résolus.";
    Finished: "finished", "terminée";

    // The names of keys. The AZERTY row is empty where nobody has such a keyboard.
    EnterKey: "Enter", "Entrée";
    SpaceKey: "Space", "Espace";
    EscapeKey: "Esc", "Échap";
    DeleteKey: "Del", "Suppr";
    ShiftKey: "Shift", "Maj";
    PagingKeys: "Home End PgUp PgDn", "Début Fin Page↑↓";
    AzertyDigits: "", "&é\"'(-è_ç";

    // The page of `--help`.
    About: "Tic-tac-toe for two at one keyboard. In the game, ? shows the keys.",
        "Le morpion, à deux sur un clavier. En jeu, ? affiche les touches.";
    Usage: "Usage:", "Utilisation :";
    GameFlags: "The game:", "La partie :";
    DisplayFlags: "How it is shown:", "L'affichage :";
    PositionFlags: "From a position:", "Depuis une position :";
    ContinueFlag: "Open the last game played, with its score and settings",
        "Reprendre la dernière partie, avec score et réglages";
    NamesFlag: "Name the players, as in \"Ada,Bob\"", "Nommer les joueurs, par exemple \"Ada,Bob\"";
    WinsFlag: "Play a match to N wins", "Jouer un match en N manches gagnantes";
    VsFlag: "Play against the computer: easy, medium or hard",
        "Affronter l'ordinateur : facile, moyen ou difficile";
    FirstFlag: "Choose who starts, instead of a toss", "Choisir qui commence, sans tirage au sort";
    VanishFlag: "Keep three marks each: a fourth removes the oldest",
        "Garder trois marques chacun : la plus ancienne disparaît";
    BoardFlag: "Play on W columns by H rows, each from 3 to 19",
        "Jouer sur L colonnes et H lignes, de 3 à 19";
    AlignFlag: "Win with K in a row, from 3 to the longer side",
        "Gagner avec K marques alignées, de 3 au plus grand côté";
    PuzzleFlag: "Solve puzzles, starting from number N",
        "Résoudre les problèmes, à partir du numéro N";
    LangFlag: "Choose the language, instead of the locale's",
        "Choisir la langue, au lieu de celle du système";
    AsciiFlag: "Draw the full screen with ASCII signs", "Dessiner le plein écran en signes ASCII";
    PlainFlag: "Play by questions and answers, line by line",
        "Jouer par questions et réponses, ligne à ligne";
    AskFlag: "Play line by line, by rows or by cell numbers",
        "Jouer ligne à ligne, par coordonnées ou par numéros";
    WordsFlag: "Play line by line with no grid, for screen readers",
        "Jouer ligne à ligne sans grille, pour lecteur d'écran";
    MovesFlag: "Play these moves first, as in \"2,2 1,1\" (row,column)",
        "Jouer d'abord ces coups : \"2,2 1,1\" (ligne,colonne)";
    ScoreFlag: "Start from this score: X's wins, O's wins, draws",
        "Partir de ce score : victoires de X, de O, nuls";
    SeedFlag: "Make all chance repeatable", "Rendre le hasard reproductible";
    AnalyseFlag: "Start with the analysis on, and review each round",
        "Activer l'analyse, et commenter chaque manche";
    NamesValue: "NAME,NAME", "NOM,NOM";
    LevelValue: "LEVEL", "NIVEAU";
    BoardValue: "WxH", "LxH";
    MovesValue: "LIST", "LISTE";
    ScoreValue: "X,O,DRAWS", "X,O,NULS";

    // What a key does, in a word or two for the key bar.
    Move: "move", "choisir";
    Play: "play", "jouer";
    Undo: "undo", "annuler";
    Hint: "hint", "indice";
    Analyse: "analyse", "analyse";
    LookBack: "look back", "revoir";
    Step: "step", "parcourir";
    Practise: "practise", "s'entraîner";
    Return: "real round", "retour au match";
    NextRound: "next round", "manche suivante";
    NewMatch: "new match", "nouveau match";
    Skip: "skip", "passer";
    Back: "back", "retour";
    NextPuzzle: "next puzzle", "problème suivant";
    YourCard: "your card", "voir ta carte";
    PlayHard: "play hard", "difficile";
    GoOn: "go on", "suite";
    TryAgain: "try again", "réessayer";
    Setup: "set-up", "réglages";
    Continue: "continue", "reprendre";
    Help: "help", "aide";
    Quit: "quit", "quitter";

    // What a key does, in full for the help.
    MoveHelp: "move the cursor", "déplacer le curseur";
    PlayHelp: "play the cursor's cell, or click one", "jouer la case choisie, ou cliquer dessus";
    DigitsHelp: "play the cell with that number", "jouer la case qui porte ce numéro";
    JumpHelp: "jump four cells", "sauter quatre cases";
    UndoHelp: "undo a move", "annuler un coup";
    RedoHelp: "redo a move", "rétablir un coup";
    HintHelp: "suggest a best move, and say why", "indiquer le meilleur coup, et sa raison";
    AnalyseHelp: "judge each move, or review the round", "évaluer chaque coup, ou la manche finie";
    StepHelp: "after a round, look back move by move", "revoir la manche finie, coup par coup";
    PractiseHelp: "practise from the position shown", "s'entraîner depuis la position affichée";
    NextRoundHelp: "start the next round, or skip a puzzle",
        "passer à la manche ou au problème suivant";
    SetupHelp: "set opponent, puzzles, board and names",
        "régler adversaire, problèmes, grille, noms";
    ContinueHelp: "continue another saved game", "reprendre une autre partie enregistrée";
    QuitHelp: "quit", "quitter";

    // The rows of the set-up.
    PlayField: "Play", "Jeu";
    LessonField: "Lesson", "Leçon";
    BoardField: "Board", "Grille";
    MatchField: "Match", "Match";
    StarterField: "Starts", "Premier coup";
    NameXField: "Name X", "Nom X";
    NameOField: "Name O", "Nom O";
    LanguageField: "Language", "Langue";

    // What is wrong with a saved game.
    NoSavedGame: "there is no saved game to continue.",
        "il n'y a aucune partie enregistrée à reprendre.";
    SaveUnreadable: "the saved game cannot be read", "la partie enregistrée est illisible";
    SaveDamaged: "the saved game is damaged.", "la partie enregistrée est endommagée.";
    SaveNewer: "the saved game needs a newer morpion.",
        "la partie enregistrée demande un morpion plus récent.";
    SaveTooLarge: "the saved game is over the limit of 64 KiB.",
        "la partie enregistrée dépasse la limite de 64 Kio.";
    NotSaved: "The game could not be saved", "La partie n'a pas pu être enregistrée";
    FileAtFault: "File", "Fichier";
    AccessDenied: "access is denied", "l'accès est refusé";
    DiskFull: "the disk is full", "le disque est plein";
    DiskReadOnly: "the disk is read-only", "le disque est en lecture seule";
    FileMissing: "the file or its folder is missing", "le fichier ou son dossier est introuvable";
    FileForFolder: "a file is where the folder should be", "un fichier a pris la place du dossier";
    FolderForFile: "a folder is where the file should be", "un dossier a pris la place du fichier";
    FileTooLarge: "the file is too large", "le fichier est trop grand";
    FileUnusable: "the file cannot be used", "le fichier est inutilisable";
    SystemError: "the system reports an error", "le système signale une erreur";

    // Parts of sentences.
    And: "and", "et";
    Or: "or", "ou";
    To: "to", "à";
    None: "none", "aucun";
    Semicolon: "; ", " ; ";
    Cell: "cell", "la case";
    Then: "Then", "Après ça,";

    // Puzzles: the verdicts, the titles of the lessons, and the ideas.
    Success: "Solved.", "Résolu.";
    DoesNotWork: "That does not work.", "Raté !";
    YourFork: "You made a fork: only one threat is blocked.",
        "Tu as fait une double menace : une seule est bloquée.";
    BlockIsNoFork: "O must block there, which makes no fork: you are safe.",
        "O doit bloquer là, sans double menace : tu ne risques rien.";
    CouldHaveWon: "X could have won at once.", "X pouvait gagner tout de suite.";
    NoThreat: "With no threat, X gets no fork.", "Sans menace, X n'aura pas de double menace.";
    NoFork: "The block leaves X no fork.", "Une fois bloqué, X n'a pas de double menace.";
    NoTimeToFork: "The block is a threat: no time to fork.",
        "En bloquant, O menace : trop tard pour ta double menace.";
    OnlyADraw: "Now it is only a draw.", "Ce sera un match nul.";
    MovesTakenBack: "Moves taken back", "Coups annulés";
    // The sentence on a slow win gives no number of moves. The puzzle's goal counts them from its
    // first position, but a reader would count them from the board on show.
    WinsTooLate: "Now X wins too late for this puzzle.",
        "X gagnera, mais trop tard pour ce problème.";
    TooSlow: "X cannot win in time.", "X ne peut plus gagner à temps.";
    Puzzle: "Puzzle", "Problème";
    Puzzles: "the puzzles", "problèmes";
    WinTitle: "Winning", "Gagner";
    BlockTitle: "Blocking", "Bloquer";
    ForkTitle: "Forks", "Doubles menaces";
    HoldTitle: "Holding", "Tenir bon";
    PlanTitle: "Winning in 3", "Gagner en 3";
    FiveTitle: "Five in a row", "Aligner 5";
    WinIdea: "One of your lines lacks a single mark.",
        "Il ne manque qu'un X à l'une de tes lignes.";
    BlockIdea: "O threatens to win: find where.", "O menace de gagner : trouve où.";
    ForkIdea: "Find the cell that makes two threats at once.",
        "Trouve la case qui fait deux menaces à la fois.";
    HoldIdea: "Find a move after which O cannot force a fork.",
        "Empêche O de préparer une double menace.";
    PlanIdea: "Make O block, in a way that prepares your fork.",
        "Oblige O à bloquer, et prépare ta double menace.";
    FoursIdea: "Keep making fours, until one move makes two threats.",
        "Aligne quatre X à chaque coup, jusqu'à faire deux menaces à la fois.";
    QuietIdea: "Prepare a fork that O cannot stop.",
        "Prépare une double menace que O ne peut pas empêcher.";
    LookAtTheCentre: "Look at the centre.", "Regarde le centre.";
    LookAtTheCorners: "Look at the corners.", "Regarde les coins.";
    LookAtTheSides: "Look at the sides.", "Regarde les côtés.";

    // The card that ends the lessons. Its short opening and its rules must fit a window of 30x12.
    CardTitle: "How never to lose", "Comment ne jamais perdre";
    CardOpening: "From your first move, read down and stop at the first yes:",
        "Dès ton premier coup, lis dans l'ordre et arrête-toi au premier oui :";
    ShortCardOpening: "Stop at the first yes:", "Arrête-toi au premier oui :";
    WinRule: "Two Xs in a line, and its third cell free? Take it.",
        "Deux X alignés, la 3e case est libre ? Prends-la.";
    BlockRule: "The same with Os? Take it.", "Pareil avec O ? Prends-la.";
    CentreRule: "Centre free? Take it.", "Centre libre ? Prends-le.";
    SideRule: "O has two opposite corners? Take a side.",
        "O a deux coins opposés ? Prends un côté.";
    CornerRule: "A free corner? Take one, next to an O if you can.",
        "Coin libre ? Prends-en un, collé à un O si tu peux.";
    AnyCellRule: "All no? Take any cell.", "Sinon, joue où tu veux.";
    CardOffer: "Now try it against hard: a draw is the prize.",
        "Défie le niveau difficile : un match nul, et c'est réussi !";
    CardIsFor3x3: "These rules are for 3x3.", "Ces règles sont pour la grille 3x3.";
    HardCommand: "Type hard to play it.", "Pour jouer, tape le mot difficile.";
    GoOnPrompt: "Or press Enter to go on: ", "Ou appuie sur Entrée pour continuer : ";
    Prize: "Against hard, a draw is the prize.",
        "À ce niveau, un match nul est une réussite.";
}
