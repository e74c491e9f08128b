import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static class Player {
        int id, r, c, d, s, weapon;
        long score;
    }

    static int n;
    static int[][] who;
    static ArrayList<ArrayList<Integer>> piles = new ArrayList<>();
    static int[][] step = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    // 칸에 자리를 잡고, 더 센 총이 보일 때마다 맞바꾼다
    static void settle(Player p, int r, int c) {
        p.r = r;
        p.c = c;
        who[r][c] = p.id;
        ArrayList<Integer> pile = piles.get(r * n + c);
        for (int i = 0; i < pile.size(); i++) {
            int g = pile.get(i);
            if (g > p.weapon) {
                pile.set(i, p.weapon);
                p.weapon = g;
            }
        }
        pile.remove(Integer.valueOf(0));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int m = sc.nextInt();
        int k = sc.nextInt();
        for (int i = 0; i < n * n; i++) {
            piles.add(new ArrayList<>());
            int g = sc.nextInt();
            if (g != 0) piles.get(i).add(g);
        }
        who = new int[n][n];
        Player[] players = new Player[m];
        for (int i = 0; i < m; i++) {
            Player p = new Player();
            p.id = i + 1;
            p.r = sc.nextInt() - 1;
            p.c = sc.nextInt() - 1;
            p.d = sc.nextInt();
            p.s = sc.nextInt();
            players[i] = p;
            who[p.r][p.c] = p.id;
        }
        // board: who steps=?

        while (k-- > 0) {
            for (Player p : players) {
                if (p.d == 0 && p.r == 0) p.d = 2;
                else if (p.d == 2 && p.r == n - 1) p.d = 0;
                else if (p.d == 1 && p.c == n - 1) p.d = 3;
                else if (p.d == 3 && p.c == 0) p.d = 1;
                who[p.r][p.c] = 0;
                int r = p.r + step[p.d][0];
                int c = p.c + step[p.d][1];

                if (who[r][c] == 0) {
                    settle(p, r, c);
                } else {
                    Player enemy = players[who[r][c] - 1];
                    int gap = (p.s + p.weapon) - (enemy.s + enemy.weapon);
                    boolean win = gap > 0;
                    if (gap == 0) win = p.s > enemy.s;
                    Player winner = win ? p : enemy;
                    Player loser = win ? enemy : p;
                    winner.score += Math.abs(gap);

                    if (loser.weapon != 0) piles.get(r * n + c).add(loser.weapon);
                    loser.weapon = 0;
                    for (int i = 0; i < 4; i++) {
                        int nd = (loser.d + i) % 4;
                        int nr = r + step[nd][0];
                        int nc = c + step[nd][1];
                        if (nr < 0 || nc < 0 || nr >= n || nc >= n || who[nr][nc] != 0) continue;
                        loser.d = nd;
                        settle(loser, nr, nc);
                        break;
                    }
                    settle(winner, r, c);
                }
            }
            // board: who
        }

        String out = "";
        for (Player p : players) out += p.score + " ";
        System.out.println(out.trim());
    }
}
