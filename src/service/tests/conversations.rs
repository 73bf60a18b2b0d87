//! Scripted conversations, whose expected answers are in `snapshots/`. After a change of wording, run
//! `INSTA_UPDATE=always cargo test` and read the diff.

macro_rules! conversations {
    ($($name:ident: $script:literal)*) => {$(
        #[tokio::test]
        async fn $name() {
            let log = super::conversation($script).await;
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(stringify!($name), log);
            });
        }
    )*};
}

conversations! {
    a_shared_game_cannot_be_hijacked_or_jammed: "
        ann: !mastermind --hard
        ben: !guess 3122
        cy: !guess 3122
        cy: !guess 9999
        cy: !mastermind
        wait 9 minutes
        cy: !giveup
        wait 2 minutes
        cy: !giveup
        cy: !review
        ben: !review
    "

    an_open_shared_game_blocks_nobody: "
        ann: !mm
        ben: !mm -n 2 -r 12
        ben: [Show game]
        wait 11 minutes
        ben: !mm -n 2 -r 12
        ann: !guess 1111
        ben: [Start anew]
        wait 11 minutes
        ben: [Start anew]
        ben: [Start anew]
        ben: !setcode -c 6
        ben: [Start anew]
        ben: [Set code] 66
        ben: !guess 66
        ben: [My own game]
    "

    each_mistake_says_what_is_allowed: "
        ann: !board
        ann: !mm -n 13
        ann: !mm -r ten
        ann: !mm -c
        ann: !mm 5
        ann: !mm -x
        ann: !mm -n 5 -n 6
        ann: !mm --solo --shared
        ann: !mm -n 7 -c 6 --no-repeats
        ann: !mm -c 6
        ann: !guess
        ann: !guess 1 2 3 4 5
        ann: !guess 1 2 3 7
        ann: !guess 12 25
        ann: !guess 0 1 2 3
        ann: !guess @everyone_with_a_very_long_name_indeed
        ann: !board last
        ann: !score 1 2
        ann: !settings prefix
        ann: !help me
    "

    a_guess_is_tapped_in: "
        ann: /mm --solo -n 3 -c 6
        ann: [3]
        ben: [1]
        ben: [Guess]
        ann: [6]
        ann: [⌫]
        ann: [1]
        ann: [2]
        ann: [Guess]
        ann: [Hint]
        ann: [1]
        ann: [Give up]
        ann: [Keep playing]
    "

    giving_up_a_shared_game_is_asked_in_private: "
        ann: !mm
        ben: [Give up]
        ann: [Give up]
        ann: [Yes, give up]
    "

    a_friends_code_takes_options_and_anyone_sets_the_next: "
        ann: !setcode -c 6 1225
        ann: !setcode -n 7 -c 6 --no-repeats
        ann: !setcode classic -r 1
        ann: [Set code] 1229
        ann: [Set code] 122
        ann: [Set code] 1225
        ben: !guess 1234
        ben: [Set code] 66
    "

    a_daily_is_shared_once_in_a_chat_and_invites_the_others: "
        ann in group: /daily
        ann in group: [Guess] 1225
        ann in group: [Share]
        ann in group: [Share]
        ann: [Share]
        ben in group: [Play]
        ann: !stats
    "

    a_group_chat_gets_buttons_in_place_of_commands: "
        ann in group: /race @cy -n 1
        ben in group: [Play]
        ben in group: [New race]
        ann in group: /crack -n 1 -c 2
        ben in group: [Score] 0 0
        ben in group: [My own game]
        ben in group: [My own game]
        ben in group: [Show game]
        ann in group: [Score] 0 0
        ann in group: [Score] 0 0
        ann in group: [Reveal] 2
        ann in group: [Undo]
    "

    a_finished_board_leads_a_group_chat_to_the_other_modes: "
        ann in group: /mm -n 1
        ann in group: [Guess] 1
        ben in group: [Daily]
        ben in group: [Set code] 7
        cy in group: [New race]
        cy in group: [Play]
        cy in group: [Guess] 1
    "

    turns_are_taken_in_a_shared_game_only: "
        ada: !settings defaults -n 2 --turns
        ann: !mm
        ann: !guess 99
        ann: !guess 88
        ben: !guess 88
        wait 29 seconds
        ben: !guess 12
        cy: !mm --solo
        cy: !guess 99
        cy: !guess 12
        cy: !race --turns
    "

    a_named_racer_gets_ten_minutes_and_a_win_needs_a_rivals_guess: "
        ann: !race @ben -n 1
        ann: [Play]
        ann: [Guess] 1
        ann: [End]
        ben: [Play]
        wait 11 minutes
        ann: [End]
        ann: !race -n 1
        ann: [Play]
        ann: [Guess] 1
        cy: [Play]
        cy: !forget confirm
        ann: [End]
        ann: !top week
    "

    a_racer_may_end_a_race_that_all_have_finished_and_one_that_expires_has_its_winner: "
        ann: !race -n 1
        ben: [Play]
        ben: [Guess] 1
        ben: [End]
        ann: [Play]
        ann: [Guess] 2
        ann: [Guess] 1
        cy: [End]
        ben: [End]
        ann: !race -n 1
        ben: [Play]
        ben: [Guess] 1
        cy: [Play]
        cy: [Guess] 2
        wait 31 days
        ben: !board
        ben: !top all
    "

    finishers_compare_their_dailies: "
        ann: /daily
        ann: /guess 3122
        ann: /guess 1225
        ann: [Compare]
        ben: /daily
        ben: /guess 9999
        cy in group: /daily
        cy in group: /guess 1225
        dee: /daily
        dee: /guess 8888
        dee: [Give up]
        dee: [Yes, give up]
        ada: /daily
        ada: /guess 1225
        ann: [Compare]
        ada: !top remove @dee
        ada: !forget confirm
        ann: [Compare]
        ann in dm: /daily
        ann in dm: [Compare]
    "

    racers_compare_their_boards_once_the_race_is_over: "
        ann: !race @ben -n 2
        ann: [Play]
        ann: [Guess] 21
        ann: [Guess] 12
        ben: [Play]
        ben: [Guess] 12
        cy: [Compare]
        ann: [Compare]
    "

    a_races_card_comes_back: "
        ben: !mm --solo -n 1
        ann: !race @ben -n 1
        cy: !board
        ann: /race
        ben: !board
        ben: [Play]
        ben: [Guess] 1
        ben: !board
    "

    an_invitation_comes_before_another_board_for_ten_minutes: "
        ann: !race @ben -n 1
        ben: !mm -n 1
        ben: !board
        wait 11 minutes
        ben: !board
    "

    a_race_cannot_be_held_open: "
        ann: !race -n 1
        ben: [Play]
        ann: [End]
        wait 9 minutes
        ben: [Guess] 9
        wait 2 minutes
        cy: [End]
        ann: [End]
        ann: !race -n 1
        ben: [Play]
        ada: [End]
    "

    a_slash_guess_goes_to_the_game_used_last: "
        ann: !mm
        ben: /daily
        ben: /guess 1111
        ben: !guess 2222
        ben: /guess 3333
        ann: !race
        ben: [Play]
        ben: /daily
        ben: [Play]
        ben: /guess 4444
    "

    a_daily_left_open_is_a_loss_of_its_day: "
        ann: /daily
        wait 13 hours
        ann: [Guess] 1225
        ann: /guess 1225
        ann: /review
        ann: !stats
    "

    the_week_goes_to_who_turns_up: "
        ann: !top
        ann: /daily
        ann: /guess 1225
        ben: /daily
        ben: /guess 1111
        ben: /guess 1225
        cy: !mm --solo
        cy: !guess 1225
        wait 1 days
        ben: /daily
        ben: /guess 1225
        cy: /daily
        cy: !race
        cy: [Play]
        cy: [Guess] 1225
        dee: [Play]
        ada: [End]
        cy: !top
        cy: [Yesterday]
        wait 2 days
        cy: !top week
        cy: !top month
        cy: !top last week
    "

    skill_settles_a_tie_and_makes_the_weeks_sharpest: "
        ann: /daily
        ann: /guess 9999
        ann: /guess 1225
        ben: /daily
        ben: /guess 1234
        ben: /guess 1225
        ben: [Review]
        ben: [Share]
        wait 1 days
        ben in dm: !daily
        ben in dm: !guess 1225
        wait 1 days
        ben in dm: !daily
        ben in dm: !guess 1234
        ben in dm: !giveup
        ann: !top
        ann: !top all time
        ann: !stats @ben
    "

    leaderboards_list_those_who_use_the_bot_here: "
        ann: /daily
        ann: /guess 1225
        ben: /daily
        ben: /guess 1225
        ben: !top remove @ann
        ada: !top remove
        ada: !top remove ann
        ada: !top remove @cy
        ada: !top remove @ann
        ada: !top all
        ann: !board
        ann: /daily
        ada: !top all
        ann: !top restore @ann
        ada: !top restore @ben
        ada: !top restore @ann
        ada: !top all
        wait 30 days
        ann: !board
        ben in dm: !daily
        ben in dm: !guess 1225
        ada: !top all
        wait 1 days
        ada: !top all
        ben: !top all
    "

    hints_and_a_review: "
        ann: !mm --solo
        ann: !review
        ann: !hint
        ann: !guess 1234
        ann: !guess 1236
        ann: [Hint]
        ann: [Hint]
        ann: !guess 1225
        ann: [Review]
        ann: !stats
    "

    a_hint_gives_a_new_reason_each_round_and_keeps_it_on_the_keypad: "
        ann: !mm --solo
        ann: !guess 6789
        ann: [Hint]
        ann: [1]
        ann: !guess 1138
        ann: !hint
        ann: !hint
        ann: !guess 3344
        ann: !hint
        ann: [1]
    "

    a_puzzle_is_shared_or_solo_and_its_review_is_the_solution: "
        ann: !puzzle
        ben: !guess 1111
        ben: !hint
        cy: !puzzle hard -c 6
        cy: [My own game]
        cy: !puzzle --solo
        cy: !giveup
        cy: [Review]
        cy: [Another puzzle]
        ann: !puzzle -n 3 --no-repeats
        ann: [Start anew]
        ann: !guess 123
        ann: !guess 124
        ann: !guess 125
        ann: !review
        ann: !stats
    "

    a_puzzle_takes_only_boards_that_have_some: "
        ann: !puzzle -n 6
        ann: !puzzle hard -c 3
        ann: !puzzle -r 5
        ann: !puzzle medium
        ann: !puzzle easy hard
        ann: !puzzle hard --hard
        ada: !settings defaults -n 8 --hard --solo
        ann: !puzzle
        ada: !settings defaults classic
        ben: !puzzle
    "

    the_review_button_posts_once: "
        ann: !mm -n 1
        ann: !guess 1
        ben: [Review]
        cy: [Review]
        ann: !review
        ann: !stats
    "

    a_shared_hint_names_its_asker_and_is_repeated_in_private: "
        ann: !mm -n 2
        ben: [Hint]
        cy: [Hint]
        ben: [Hint]
        cy: !guess 34
        cy: [Hint]
    "

    the_bot_cracks_a_code: "
        ann: !crack -n 3 -c 4 -r 2
        ann: !undo
        ann: !score 2 1
        ann: !guess 123
        ann: [Score] 0 3
        ann: [Undo]
        ann: !score 0 0
        ann: !score 0 0
        ann: !reveal 412
        ann: [Play again]
        ann: !score 3 0
        ann: [Play again]
        ann: !score 1 0
        ann: !score 1 0
    "

    a_dm_goes_to_the_game_used_last: "
        ann in dm: !mm
        ann in dm: !daily
        ann in dm: !guess 1111
        ann in dm: !hint
        ann in dm: !mm
        ann in dm: [Show game]
        ann in dm: !giveup
        ann in dm: !guess 1225
        ann in dm: !review
        ann: !review
        ann in dm: !race
    "

    a_daily_past_midnight_counts_for_its_own_day: "
        ann: !daily
        ann: [Play]
        ann: !guess 1225
        wait 750 minutes
        ann: [Guess] 1225
        ann: [Share]
        ann: /daily
        ann: [Guess] 3122
        ann: [Guess] 1225
        ben: /daily
        ben: [Give up]
        ben: [Yes, give up]
        ben: !review
        ben: /review
        cy in dm: !daily
        cy in dm: !guess 1225
        ann: !mm --solo
        ann: !giveup
        ben: !stats @ann
        ben: !top
    "

    a_named_race_ends_when_all_have_finished: "
        ann: !race @ben @cy @ann -r 2
        dee: [Play]
        ann: !race
        ben: [Play]
        cy: [Play]
        cy: [Give up]
        cy: [Yes, give up]
        cy: !review
        ben: !guess 1225
        ben: !hint
        ann: [Play]
        ann: [Guess] 1225
        ann: [End]
        ben: [Guess] 1225
        cy: !review
    "

    anyone_ends_an_idle_race: "
        ann in group: /race
        ben in group: [Play]
        cy in group: [End]
        wait 11 minutes
        cy in group: [End]
        ben in group: [Guess] 1225
        dee in group: [Play]
    "

    being_forgotten_is_no_second_try_at_a_race: "
        ann: !race
        ben: [Play]
        ben: [Guess] 1225
        ben: !forget confirm
        ben: [Play]
        cy: [Play]
        cy: !forget confirm
        cy: [Play]
        dee: [Play]
        ada: [End]
    "

    a_forgotten_loser_still_counts_as_a_rival: "
        ann: !race
        ann: [Play]
        ben: [Play]
        ann: [Guess] 1225
        ben: !forget confirm
        ada: [End]
        ann: !top today
    "

    a_friend_sets_the_code: "
        ann: !setcode 1225
        ann: !setcode
        ann: [Set code] 1234567891234
        ann: [Set code] 7 3 0
        ann: [Set code] 733
        ann: !guess 733
        ann: !hint
        ben: !setcode
        ben: !guess 733
    "

    forgetting_and_expiry: "
        ann: !mm
        ann: !guess 1111
        ann in dm: !daily
        ben in dm: !daily
        ann: !forget
        ben: [Delete my data]
        ann: !forget confirm
        ben: !board
        ann in dm: !daily
        ann: !stats
        wait 29 days
        cy: !guess 2222
        wait 2 days
        ben: !stats
        cy: !board
        wait 29 days
        cy: !board
        cy: !stats
    "

    a_repeat_costs_no_round_in_a_daily_or_a_race: "
        ann: /daily
        ann: /guess 1111
        ann: /guess 1111
        ben: !race
        ben: [Play]
        ben: [Guess] 1111
        ben: [Guess] 1111
    "

    play_again_keeps_every_option_of_its_game: "
        ada: !settings defaults --turns --hard --no-repeats --solo
        ann: !mm -n 2 --no-turns --no-hard --repeats --shared
        ann: !giveup
        ann: [Play again]
    "

    the_bot_cracks_no_open_daily_or_race: "
        ann in dm: !crack
        ann: /daily
        ann in dm: !score 1 1
        ann in dm: !guess 1 1
        ann: !crack
        ann: !crack classic
        ben: !race classic
        ben: [Play]
        ben in dm: !crack classic
        wait 14 hours
        ann in dm: !score 1 1
    "

    a_dailys_review_is_offered_in_private: "
        ann: /daily
        ann: /guess 1225
        ann: !review
        ben: [Review]
        ann: [Review]
    "

    a_lost_daily_shows_no_skill_and_a_game_with_no_guess_is_no_loss: "
        ann: !mm --solo
        ann: !giveup
        ann: !stats
        ann: /daily
        ann: /guess 1234
        ann: [Give up]
        ann: [Yes, give up]
        ann: [Share]
        ann: [Review]
        ann: !top today
    "

    a_removed_racer_neither_wins_nor_counts_as_a_rival: "
        ann: !race @ben
        ada: !top remove @ann
        ann: [Play]
        ann: [Guess] 1225
        ben: [Play]
        ben: [Guess] 1225
        ann: !race
        ann: [Play]
        ann: [Guess] 1225
        cy: [Play]
        cy: [Guess] 1225
        ben: [Play]
        ada: [End]
        ada: !top restore @ann
        ada: !top today
    "

    a_forgotten_setter_still_cannot_guess: "
        ann: !setcode
        ann: [Set code] 733
        ann: !forget confirm
        ann: !guess 733
        ben: !guess 733
    "

    a_refusal_leaves_the_focus_where_it_was: "
        ann in dm: play
        ann in dm: 1112
        ann in dm: daily
        ann in dm: 1113
        ann in dm: puzzle
        ann in dm: 1114
        ann in dm: [Show game]
        ann in dm: 1115
    "

    ones_own_open_game_can_be_given_up_for_a_new_one: "
        ann: !mm --solo
        ann: !crack -n 1
        ben: [Start anew]
        ann: [Start anew]
        ann: !puzzle --solo
        ann: [Start anew]
        ann: !mm --solo -n 2
        ann: [Start anew]
    "

    each_hint_in_a_puzzle_is_the_next_step: "
        ann: !puzzle --solo
        ann: !hint
        ann: [1]
        ann: [Hint]
        ann: !guess 1111
        ann: !hint
        ann: !hint
        ann: !hint
        ann: !hint
        ann: !hint
        ann: !hint
        ann: !hint
    "

    a_long_thought_solo_answer_is_not_spent_in_the_shared_game: "
        ann: !mm
        ann: 1111
        ann: !mm --solo
        wait 8 minutes
        ben: !guess 2222
        wait 4 minutes
        ann: 1225
        ann: [Guess]
    "

    every_page_of_help: "
        ann: !mastermind help
        ann: !help options
        ann: !help hint
        ann: !help crack
        ann: /help daily
        ann: !help friends
        ann: !help stats
        ann: !help settings
        ann: !settings
    "
}
