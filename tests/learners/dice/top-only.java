import java.util.Scanner;

public class Main {
    static int roll(int top, int dir) {
        switch (top) {
            case 1: return dir == 1 ? 4 : dir == 2 ? 3 : dir == 3 ? 5 : 2;
            case 2: return dir == 1 ? 4 : dir == 2 ? 3 : dir == 3 ? 1 : 6;
            case 3: return dir == 1 ? 2 : dir == 2 ? 5 : dir == 3 ? 1 : 6;
            case 4: return dir == 1 ? 5 : dir == 2 ? 2 : dir == 3 ? 1 : 6;
            case 5: return dir == 1 ? 3 : dir == 2 ? 4 : dir == 3 ? 1 : 6;
            default: return dir == 1 ? 4 : dir == 2 ? 3 : dir == 3 ? 2 : 5;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), r = sc.nextInt(), c = sc.nextInt(), k = sc.nextInt();
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) map[i][j] = sc.nextInt();
        int[] dice = new int[7];
        int top = 1;
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < k; i++) {
            int dir = sc.nextInt();
            if (dir == 1 && c + 1 < m) c++;
            else if (dir == 2 && c > 0) c--;
            else if (dir == 3 && r > 0) r--;
            else if (dir == 4 && r + 1 < n) r++;
            else continue;
            top = roll(top, dir);
            if (map[r][c] == 0) {
                map[r][c] = dice[7 - top];
            } else {
                dice[7 - top] = map[r][c];
                map[r][c] = 0;
            }
            sb.append(dice[top]).append("\n");
        }
        System.out.print(sb);
    }
}
