import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int L = sc.nextInt();
        int N = sc.nextInt();
        int Q = sc.nextInt();

        // 테두리는 벽으로 채운다
        int[][] ground = new int[L + 2][L + 2];
        for (int x = 0; x <= L + 1; x++) {
            for (int y = 0; y <= L + 1; y++) {
                if (x == 0 || y == 0 || x == L + 1 || y == L + 1) ground[x][y] = 2;
                else ground[x][y] = sc.nextInt();
            }
        }

        int[][] knight = new int[L + 2][L + 2];
        int[] first = new int[N + 1];
        int[] life = new int[N + 1];
        for (int num = 1; num <= N; num++) {
            int r = sc.nextInt();
            int c = sc.nextInt();
            int h = sc.nextInt();
            int w = sc.nextInt();
            first[num] = sc.nextInt();
            life[num] = first[num];
            for (int x = 0; x < h; x++) {
                for (int y = 0; y < w; y++) knight[r + x][c + y] = num;
            }
        }
        // board: knight size=L,L from=1

        while (Q-- > 0) {
            int who = sc.nextInt();
            int dir = sc.nextInt();
            // board: knight when=life[who]==0
            if (life[who] == 0) continue;

            int dx = 0, dy = 0;
            if (dir == 0) dx = -1;
            else if (dir == 1) dy = 1;
            else if (dir == 2) dx = 1;
            else dy = -1;

            ArrayList<Integer> group = new ArrayList<>();
            group.add(who);
            boolean blocked = false;
            for (int i = 0; i < group.size(); i++) {
                int now = group.get(i);
                for (int x = 1; x <= L; x++) {
                    for (int y = 1; y <= L; y++) {
                        if (knight[x][y] != now) continue;
                        if (ground[x + dx][y + dy] == 2) blocked = true;
                        int next = knight[x + dx][y + dy];
                        if (next != 0 && !group.contains(next)) group.add(next);
                    }
                }
            }
            // board: knight when=blocked
            if (blocked) continue;

            int[][] copy = new int[L + 2][L + 2];
            for (int x = 1; x <= L; x++) {
                for (int y = 1; y <= L; y++) {
                    int num = knight[x][y];
                    if (num == 0) continue;
                    if (group.contains(num)) copy[x + dx][y + dy] = num;
                    else copy[x][y] = num;
                }
            }
            knight = copy;
            // board: knight

            for (int x = 1; x <= L; x++) {
                for (int y = 1; y <= L; y++) {
                    int num = knight[x][y];
                    if (ground[x][y] == 1 && num != who && group.contains(num) && life[num] > 0) life[num]--;
                }
            }

            // 체력이 다한 기사를 지운다
            for (int x = 1; x <= L; x++) {
                for (int y = 1; y <= L; y++) {
                    if (knight[x][y] != 0 && life[knight[x][y]] == 0) knight[x][y] = 0;
                }
            }
            // board: knight
        }

        int result = 0;
        for (int num = 1; num <= N; num++) {
            if (life[num] != 0) result += first[num] - life[num];
        }
        System.out.println(result);
    }
}
